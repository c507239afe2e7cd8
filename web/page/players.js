// Shares the tuning panel's games among web workers, each running player.js. The other half of each
// function is in src/client/platform/workers.rs.
"use strict";
(() => {
  // Each has a memory of its own.
  const MOST_WORKERS = 8;
  const stride = Math.min(Math.max((navigator.hardwareConcurrency ?? 2) - 1, 1), MOST_WORKERS);
  // A promise of them, once a batch has needed them.
  let workers;
  let current = 0;
  // Null once a worker has failed.
  let answers = [];

  // Both files are held from the start. Fetched when first needed, they might be of a newer release than the game.
  async function download() {
    const script = meridian.fetch("player.js").then((response) => response.blob());
    const [module, blob] = await Promise.all([meridian.compile("player"), script]);
    return { module, address: URL.createObjectURL(blob) };
  }
  meridian.player = meridian.started.then(download).catch(() => null);

  function fail() {
    workers?.then((hired) => hired.forEach((worker) => worker.terminate()));
    workers = undefined;
    answers = null;
  }

  function hire({ module, address }) {
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => {
      if (data.hasFailed) fail();
      else if (data.number === current) answers?.push(data.answers);
    };
    worker.onerror = fail;
    worker.postMessage({ module });
    return worker;
  }

  async function hireAll() {
    try {
      const player = (await meridian.player) ?? (await download());
      return Array.from({ length: stride }, () => hire(player));
    } catch {
      fail();
      return [];
    }
  }

  const tell = (order) => workers?.then((hired) => hired.forEach((worker, first) => worker.postMessage({ ...order, first })));

  Object.assign(meridian, {
    start_batch(batch) {
      workers ??= hireAll();
      current += 1;
      answers = [];
      tell({ number: current, batch, stride });
      return current;
    },
    take_answers: (number) => (number === current ? answers?.splice(0) : []),
    stop_batch(number) {
      if (number === current) tell({});
    },
  });
})();
