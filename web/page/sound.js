// A browser keeps sound suspended until a gesture, and the audio library never asks again.
"use strict";
if (window.AudioContext) {
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => contexts.forEach((context) => context.resume().catch(() => {})), true);
  }
}
