// Playing in Chromium, by real clicks and keys. `scripts/web test` runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { FROZEN, host, visit } from "./visit.mjs";

const script = readFileSync(new URL("../../tests/win-level-1.txt", import.meta.url), "utf8");

test("the winning script gives the digest that it gives on the desktop", async (t) => {
  const game = await visit(t, `?level=5&retro&${FROZEN}`, { viewport: { width: 400, height: 300 } });
  await game.started();
  const lines = script.split("\n").filter((line) => /^[a-z]/.test(line) && line !== "state");
  const state = await game.state("level 1", ...lines);
  assert.deepEqual([state.status, state.digest], ["won", script.match(/digest (\w{16})/)[1]]);
  assert.deepEqual(game.errors, []);
});

test("web workers play the tuning panel's games, even once the host has a new release, and a report downloads", async (t) => {
  const game = await visit(t, "", { viewport: { width: 1120, height: 620 } });
  await game.started();
  await game.page.evaluate(() => meridian.player.then(() => {}));
  host.edit = () => "of another release";
  t.after(() => (host.edit = (_name, body) => body));
  await game.press("F1");
  await game.frames();
  const download = game.page.waitForEvent("download", { timeout: 600_000 });
  await game.click(972, 21);
  const report = readFileSync(await (await download).path(), "utf8");
  await game.colours("workbench");
  assert.ok(game.page.workers().length > 0);
  assert.match(report, /<th>1<\/th><td>100<\/td><td>100%<\/td>/);
  assert.match(report, /<th>100<\/th><td>100<\/td><td>\d\d?%<\/td>/);
  assert.deepEqual(game.errors, []);
});

test("a paused game stops drawing, and wakes for a dropped file", async (t) => {
  const noteDrawing = () => {
    const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...given) {
      window.lastDrawn = performance.now();
      draw.apply(this, given);
    };
  };
  const game = await visit(t, `?level=1&${FROZEN}`, { viewport: { width: 400, height: 300 }, prepare: (page) => page.addInitScript(noteDrawing) });
  await game.started();
  await game.state();
  await game.press("Backquote");
  await game.page.waitForFunction(() => performance.now() - window.lastDrawn > 5000);

  const dropped = await game.drop("game.json", "not a game");
  // After a minute it would wake by itself.
  await game.page.waitForFunction((dropped) => window.lastDrawn > dropped, dropped, { timeout: 30_000 });
  await game.colours("dropped");
  assert.deepEqual(game.errors, []);
});

test("a bad link stays text, and forbidden storage does not stop play", async (t) => {
  const forbid = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } });
  const game = await visit(t, "?level=<img src=x onerror=alert(1)>", { prepare: (page) => page.addInitScript(forbid) });
  await game.started();
  await game.colours("bad-link");
  assert.equal(await game.page.locator("img").count(), 0);
  assert.equal((await game.state("classic 42", "uturn")).landscape, "classic 0042");
  await game.colours("no-storage");
  assert.deepEqual(game.errors, []);
});

test("a failed download, a game that will not compile and a lack of WebGL2 each get a plain message", async (t) => {
  const cutOff = await visit(t, "", { prepare: (page) => page.route("**/meridian.packed", (route) => route.abort()) });
  await cutOff.page.getByText("could not be downloaded").waitFor();
  const tooOld = await visit(t, "", { prepare: (page) => page.route("**/meridian.packed", (route) => route.fulfill({ body: deflateSync("\0asm????") })) });
  await tooOld.page.getByText("may be too old").waitFor();
  const noWebGl = await visit(t, "", { prepare: (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)) });
  await noWebGl.page.getByText("needs WebGL2").waitFor();
});
