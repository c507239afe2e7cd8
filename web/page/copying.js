// The clipboard, which is not given to a page that came over plain HTTP, nor as a rule to one in a frame.
"use strict";
{
  const bar = document.getElementById("copying");
  const input = bar.querySelector("input");

  // The older way still works there, for a few seconds after a click or a key.
  async function writeText(text) {
    const fill = (event) => {
      // Otherwise the game would take this for the player's own Ctrl+C.
      event.stopImmediatePropagation();
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
    };
    addEventListener("copy", fill, true);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    if (!isCopied) throw new Error("the browser would not copy");
  }
  // The game's text fields use this too.
  navigator.clipboard ??= { writeText };

  const close = () => {
    bar.hidden = true;
    canvas.focus();
  };
  input.addEventListener("copy", (event) => event.stopPropagation());
  canvas.addEventListener("pointerdown", () => (bar.hidden = true));
  bar.addEventListener("submit", (event) => {
    event.preventDefault();
    close();
  });

  meridian.copy = async (text, notice) => {
    try {
      await navigator.clipboard.writeText(text).catch(() => writeText(text));
      meridian.notify(notice);
    } catch {
      bar.hidden = false;
      input.value = text;
      input.focus();
      input.select();
    }
  };
}
