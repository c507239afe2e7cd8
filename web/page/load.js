// Downloads the game with a progress bar, and starts it once the page's other scripts have run.
(async () => {
  const progress = document.getElementById("progress");
  const arrived = Promise.all([import("./meridian.js"), meridian.compile("meridian", (length) => (progress.value += length))]).catch((error) => {
    const isTooOld = error instanceof WebAssembly.CompileError || !window.DecompressionStream;
    meridian.stop(
      isTooOld
        ? `This browser may be too old for Meridian, which needs WebAssembly with SIMD (${error.message}).`
        : `The game could not be downloaded (${error.message}). Reload to try again.`,
    );
  });
  await new Promise((resume) => addEventListener("DOMContentLoaded", resume));
  // The game gets this same context, so it is made while the download goes on.
  if (!canvas.getContext("webgl2", { antialias: false })) {
    return meridian.stop("Meridian needs WebGL2, which this browser lacks or has switched off.");
  }
  const [game, module] = (await arrived) ?? [];
  if (!game) return;
  document.getElementById("status").textContent = "Starting...";
  await game.default({ module_or_path: module }).catch((error) => meridian.fail(error.message));
})();
