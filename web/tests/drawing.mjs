// The page's picture, and what happens when the graphics card fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FROZEN, share, visit } from "./visit.mjs";

const QUALITIES = ["low", "medium", "high"];
const kept = (name) => readFileSync(new URL(`../../tests/pictures/${name}`, import.meta.url));

// Gives the values of a PNG of 160 x 90, or the means of as many blocks of a larger one.
const thumbnail = (game, png) =>
  game.page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
    copy.drawImage(image, 0, 0);
    const block = image.width / 160;
    const means = new Array(160 * 90 * 3).fill(0);
    copy.getImageData(0, 0, image.width, image.height).data.forEach((value, at) => {
      const [x, y] = [(at >> 2) % image.width, (at >> 2) / image.width].map((place) => Math.floor(place / block));
      if (at % 4 < 3) means[(y * 160 + x) * 3 + (at % 4)] += value / block ** 2;
    });
    return means;
  }, png.toString("base64"));
const shareUnlike = (one, other) => one.filter((value, at) => Math.abs(value - other[at]) > 3).length / one.length;

for (const quality of QUALITIES) {
  test(`on ${quality} quality the page draws what the desktop draws, and not what it draws on another`, async (t) => {
    const game = await visit(t, `?level=1&quality=${quality}`, { viewport: { width: 1280, height: 720 } });
    await game.started();
    const download = game.page.waitForEvent("download");
    await game.state(...kept("view.txt").toString().match(/^[a-z].*/gm));
    const file = await (await download).path();
    if (process.env.PICTURES) await (await download).saveAs(`${process.env.PICTURES}/view-${quality}.png`);
    const drawn = await thumbnail(game, readFileSync(file));
    for (const other of QUALITIES) {
      const unlike = shareUnlike(drawn, await thumbnail(game, kept(`${other}.png`)));
      t.diagnostic(`${(100 * unlike).toFixed(2)}% is unlike the desktop's ${other}`);
      assert.equal(unlike < 0.01, other === quality);
    }
    assert.deepEqual(game.errors, []);
  });
}

test("WebGL2 draws high quality, over cloud and over sea, and goes to the 1986 view and back", async (t) => {
  const game = await visit(t, "?level=1", { viewport: { width: 480, height: 300 } });
  await game.started();
  for (const level of [8, 66]) {
    await game.state("set quality high", `level ${level}`, "view retro", "view modern", "view map");
    await game.frames(8);
    assert.ok(share(await game.colours(`high-${level}`), 4) < 0.15);
  }
  assert.deepEqual(game.errors, []);
});

test("a lost context comes back by itself one quality lower, twice, with the game as it was", async (t) => {
  const game = await visit(t, `?level=1&${FROZEN}&quality=high`, { viewport: { width: 480, height: 300 } });
  await game.started();
  const built = (state) => [state.player, state.objects.filter((object) => object.kind === "boulder")];
  const before = built(await game.state("aim 20 20", "create boulder"));
  for (const quality of ["medium", "low"]) {
    const reloaded = game.page.waitForEvent("load");
    await game.page.evaluate(() => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await reloaded;
    await game.started();
    await game.frames(12);
    assert.ok(share(await game.colours(`recovered-${quality}`), 4) < 0.5);
    assert.deepEqual(built(await game.state()), before);
    assert.equal((await game.stored("graphics.json")).best, quality);
  }
});
