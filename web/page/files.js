// Files that are picked, dropped and downloaded.
"use strict";
{
  // One byte more than the largest file that the game takes, so that it can refuse a larger one.
  const MOST_READ = 256 * 1024 * 1024 + 1;
  const bar = document.getElementById("picking");
  const picker = bar.querySelector("input");
  const files = [];

  const receive = async (file) => {
    try {
      if (file) files.push([file.name, await file.slice(0, MOST_READ).arrayBuffer()]);
      meridian.wake();
    } catch (error) {
      meridian.notify(meridian.words("page-cannot-read", { name: file.name, cause: error.message }));
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
  picker.addEventListener("change", () => {
    bar.hidden = true;
    canvas.focus();
    receive(picker.files[0]);
  });
  canvas.addEventListener("pointerdown", () => (bar.hidden = true));

  Object.assign(meridian, {
    pick(extension) {
      // A phone greys out every file of a kind that it does not know.
      Object.assign(picker, { value: "", accept: meridian.is_touch_screen() ? "" : `.${extension}` });
      try {
        picker.showPicker();
      } catch {
        // Safari opens one only inside a gesture, and the game asks a frame later.
        bar.hidden = false;
      }
    },
    take_file: () => files.shift(),
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  });
}
