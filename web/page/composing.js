// Input methods, which a canvas is not given. While a field of the game has the focus, an unseen real one holds the
// browser's. It hands on every key that is not part of a composition, so the game sees no difference.
"use strict";
{
  const input = document.getElementById("composing");
  let composed = "";

  for (const kind of ["keydown", "keyup"]) {
    input.addEventListener(kind, (event) => {
      const isComposing = event.isComposing || event.keyCode === 229;
      if (!isComposing && !canvas.dispatchEvent(new KeyboardEvent(kind, event))) event.preventDefault();
    });
  }
  const finish = (text) => {
    composed += text ?? "";
    input.value = "";
    input.classList.remove("bar");
    meridian.wake();
  };
  input.addEventListener("compositionstart", () => input.classList.add("bar"));
  input.addEventListener("compositionend", (event) => finish(event.data));
  // The game hears of a paste by itself.
  input.addEventListener("input", (event) => event.isComposing || finish(event.inputType === "insertText" ? event.data : ""));

  // The game would take its canvas's loss of the focus for the whole window's.
  addEventListener("blur", (event) => event.relatedTarget === input && event.stopPropagation(), true);
  addEventListener("focus", (event) => event.relatedTarget === input && event.stopPropagation(), true);

  meridian.take_composed = (isInField) => {
    const [from, to] = isInField ? [canvas, input] : [input, canvas];
    if (document.activeElement === from) to.focus({ preventScroll: true });
    const taken = composed || undefined;
    composed = "";
    return taken;
  };
}
