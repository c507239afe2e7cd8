// What one player sends to another: a landscape, a win and a clip.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit } from "./visit.mjs";

const CHALLENGE = new URL(readFileSync(new URL("../../tests/formats/challenge-1.txt", import.meta.url), "utf8")).search;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const copied = async (game) => new URL(await game.page.evaluate(() => navigator.clipboard.readText())).search;

test("a landscape is painted, kept, and played from its link in another browser", async (t) => {
  const maker = await visit(t, "?level=1", CLIPBOARD);
  await maker.started();
  const before = await maker.state();
  await maker.press("F4");
  await maker.freed();
  await maker.frames(8);
  await maker.click(560, 280);
  await maker.click(200, 50);
  await maker.click(50, 245);
  await maker.colours("editor");
  assert.match(await maker.storedText("landscape-1.toml"), /heights/);
  const link = await copied(maker);
  assert.ok(link.length < 2000);
  await maker.page.close();

  const friend = await visit(t, link);
  await friend.started();
  const made = await friend.state();
  assert.equal(made.landscape, "made landscape");
  assert.notDeepEqual(made.heights, before.heights);
  assert.deepEqual([...maker.errors, ...friend.errors], []);
});

test("a challenge from the desktop is replayed and raced, and still is after a reload", async (t) => {
  const game = await visit(t, CHALLENGE);
  for (const moves of [1, 2]) {
    await game.started();
    await game.frames(20);
    await game.colours("challenge");
    // The second time, the address leads straight back into the game.
    if (moves === 1) await game.press("Enter");
    await game.state("uturn", "wait 10", "view map");
    await game.colours("ghost");
    const { challenges, saves } = await game.stored("progress.json");
    assert.deepEqual([challenges.received.map((link) => link.name), saves.map((saved) => saved.moves)], [["Zoë"], [moves]]);
    await game.page.reload();
  }
  assert.deepEqual(game.errors, []);
});

test("a replay downloads as an animated GIF, and its win is sent on", async (t) => {
  const game = await visit(t, CHALLENGE, CLIPBOARD);
  await game.started();
  await game.frames(20);
  await game.click(100, 256);
  await game.frames(12);
  const download = game.page.waitForEvent("download", { timeout: 600_000 });
  await game.click(452, 460);
  await game.colours("share-menu");
  await game.click(500, 337);
  const gif = readFileSync(await (await download).path());
  const clip = await game.page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { image } = await decoder.decode({ frameIndex: 50 });
    const width = image.displayWidth;
    // Chromium logs an error if it collects a frame that is still open.
    image.close();
    return [decoder.tracks.selectedTrack.frameCount, width];
  }, [...gif]);
  assert.deepEqual(clip, [101, 640]);

  await game.click(452, 460);
  await game.click(500, 397);
  await game.frames(20);
  await game.click(200, 238);
  await game.colours("share");
  assert.match(await copied(game), /^\?challenge=1&level=12&seed=7&curves=standard&win=/);
  assert.deepEqual(game.errors, []);
});

test("over plain HTTP a long text is copied whole, and a field's text is cut and pasted", async (t) => {
  const game = await visit(t, "?level=1", { isPlainHttp: true });
  await game.started();
  assert.equal(await game.page.evaluate(() => isSecureContext), false);
  const noteNextPaste = () => addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text")), true);
  await game.page.evaluate(noteNextPaste);
  const pasted = async () => (await game.press("Control+v"), game.page.evaluate(() => window.pasted));

  await game.press("Backquote");
  await game.page.keyboard.type("classic 42");
  await game.frames();
  await game.page.keyboard.down("Control");
  for (const key of ["a", "x"]) await game.press(key);
  await game.page.keyboard.up("Control");
  assert.equal(await pasted(), "classic 42");

  const long = "x".repeat(5000);
  await game.page.evaluate((text) => meridian.copy(text, "Copied."), long);
  assert.equal(await pasted(), long);
  assert.deepEqual(game.errors, []);
});
