// Times the page's own work, which is all that is done inside a frame's callbacks. `scripts/web bench` runs it.
import { readFileSync } from "node:fs";
import { close, visit } from "./browser.mjs";

const RUNS = 5;
const repository = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");
const CHALLENGE = new URL(repository("tests/formats/challenge-1.txt")).search;
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
const milliseconds = (values, share) => percentile(values, share).toFixed(1).padStart(7);

function noteTimes() {
  const spent = new Map();
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      const began = performance.now();
      callback(frame);
      spent.set(frame, (spent.get(frame) ?? 0) + performance.now() - began);
    });
  window.takeFrames = () => [[...spent.values()], spent.clear()][0];
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      window.firstDraw ??= performance.now();
      draw.apply(this, given);
    };
  }
}

async function during(query, viewport, work) {
  const game = await visit({ after() {} }, query, { viewport, prepare: (page) => page.addInitScript(noteTimes) });
  await game.started();
  await game.frames(30);
  game.timed = async (action, frames) => {
    await game.page.evaluate(() => takeFrames());
    await action();
    await game.frames(frames);
    return game.page.evaluate(() => takeFrames());
  };
  await work(game);
  await game.page.context().close();
}

async function timePlay() {
  const runs = [];
  while (runs.length < RUNS) {
    await during("?classic=0&quality=low", { width: 320, height: 200 }, async (game) => {
      await game.state("uturn");
      await game.frames(120);
      const frames = await game.timed(() => {}, 300);
      runs.push([percentile(frames, 0.5), percentile(frames, 0.95), await game.page.evaluate(() => firstDraw)]);
    });
  }
  ["a frame of play, median", "a frame of play, 95th percentile", "from loading to the first draw"].forEach((name, at) =>
    console.log(`${name.padEnd(40)}${milliseconds(runs.map((run) => run[at]), 0.5)} ms`),
  );
}

const typing = (...lines) => (game) => game.state(...lines);
const pressing = (key) => (game) => game.press(key);
const clicking = (x, y) => (game) => game.click(x, y);
const dragging = (x, y, across) => async ({ page, frames }) => {
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let step = 1; step <= 10; step++) await Promise.all([page.mouse.move(x + (across * step) / 10, y), frames(1)]);
  await page.mouse.up();
};

// Each visit's address, and what is then done in turn.
const VISITS = [
  ["?", {
    "starting a stage": clicking(70, 150),
    "beginning to play": pressing("Enter"),
    "the first Tab": pressing("Tab"),
    "the pause menu": pressing("Escape"),
  }],
  ["?level=3&seed=41", {
    "starting level 97": typing("level 97 41"),
    "a drain": typing("cheat energy 99", "uturn", "hyperspace", "wait 20"),
    "a hint": pressing("g"),
    "medium quality's first frames": typing("set quality medium"),
    "starting level 96 on medium": typing("level 96 41"),
    "high quality's first frames": typing("set quality high"),
  }],
  ["?level=97&seed=41", {
    "opening the editor": pressing("F4"),
    "a stroke in the editor": dragging(500, 280, 100),
  }],
  ["?level=50", {
    "opening the workbench": pressing("F1"),
    "a drag in the workbench": dragging(200, 150, 60),
  }],
  ["?", {
    "the menu of all games": clicking(100, 234),
    "the menu of campaigns": clicking(70, 128),
    "the world map": pressing("Enter"),
  }],
  ["?", {
    "the race menu": clicking(70, 254),
    "starting a race of four": async (game) => (await game.click(215, 330), game.click(200, 172)),
    "a race of four": (game) => game.frames(600),
    "an import": (game) => game.drop("progress.json", repository("tests/formats/export-1.json")),
  }],
  [CHALLENGE, {
    "a replay": clicking(100, 256),
    "the share menu": clicking(452, 460),
    "a GIF": clicking(500, 337),
  }],
  [CHALLENGE, { "a ghost": async (game) => (await game.press("Enter"), game.state("uturn")) }],
];

// The most processor time in one frame. The rest of a frame is spent waiting, for the renderer or for a core.
async function mostWork(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return Math.max(...traceEvents.filter(({ name }) => name === "FireAnimationFrame").map(({ tdur }) => (tdur ?? 0) / 1000));
}

async function timeFeatures() {
  console.log(`\n${"ms on the main thread".padEnd(40)} median  worst  most work`);
  for (const [query, actions] of VISITS) {
    await during(`${query}&quality=low`, { width: 800, height: 500 }, async (game) => {
      for (const [name, action] of Object.entries(actions)) {
        let frames;
        const work = await mostWork(game.page, async () => (frames = await game.timed(() => action(game), 30)));
        console.log(name.padEnd(40) + milliseconds(frames, 0.5) + milliseconds(frames, 1) + work.toFixed(1).padStart(11));
        if (process.env.PICTURES) await game.colours(name.replaceAll(/\W/g, "-"));
      }
    });
  }
}

if (!process.argv.includes("features")) await timePlay();
if (!process.argv.includes("play")) await timeFeatures();
await close();
