// Downloads the game with a progress bar, and starts it once the page's other scripts have run.
(async () => {
  const progress = document.getElementById("progress");
  const arrived = Promise.all([import("./meridian.js"), meridian.compile("meridian", (length) => (progress.value += length))]).catch(async (error) => {
    await meridian.worded;
    const isTooOld = error instanceof WebAssembly.CompileError || !window.DecompressionStream;
    meridian.stop(isTooOld ? "page-too-old" : "page-not-downloaded", error.message);
  });
  await new Promise((resume) => addEventListener("DOMContentLoaded", resume));
  // The game gets this same context, so it is made while the download goes on.
  if (!canvas.getContext("webgl2", { antialias: false })) {
    await meridian.worded;
    return meridian.stop("page-no-webgl");
  }
  const [game, module] = (await arrived) ?? [];
  if (!game) return;
  await meridian.worded;
  document.getElementById("status").textContent = meridian.words("page-starting");
  await game.default({ module_or_path: module }).catch((error) => meridian.fail(error.message));
})();
