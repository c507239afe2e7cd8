// The page inside another site's frame, as on itch.io, and the way from it to the desktop's game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { host } from "./browser.mjs";
import { visit } from "./visit.mjs";

const CHALLENGE = new URL(readFileSync(new URL("../../tests/formats/challenge-1.txt", import.meta.url), "utf8")).search;

// Such a frame is refused the clipboard, so the game copies in the older way.
function noteCopying() {
  const setData = DataTransfer.prototype.setData;
  DataTransfer.prototype.setData = function (kind, text) {
    window.copiedText = text;
    setData.call(this, kind, text);
  };
}

// Paints a landscape in a frame, and gives it with its link. A private window, which this is, lets a frame store nothing.
async function makeLandscape(t, published) {
  host.edit = (name, body) => (name === "index.html" ? `${body}`.replace(/(meridian-page" content=")[^"]*/, `$1${published}`) : body);
  t.after(() => (host.edit = (_name, body) => body));
  const maker = await visit(t, "", { outerQuery: "?level=1", prepare: (page) => page.addInitScript(noteCopying) });
  await maker.started();
  const before = await maker.state("uturn");
  assert.equal(before.landscape, "level 1");
  await maker.colours("framed");
  await maker.press("F4");
  await maker.freed();
  await maker.frames(8);
  for (const [x, y] of [[560, 280], [200, 84], [50, 278]]) await maker.click(x, y);
  const link = await (await maker.frame.waitForFunction(() => window.copiedText)).jsonValue();
  assert.equal(await maker.frame.locator("#copying").isVisible(), false);
  assert.deepEqual(maker.errors.filter((error) => !/permissions policy/i.test(error)), []);
  await maker.page.close();
  return { before, link };
}

test("it plays in another site's frame, and a link that is made there opens for a friend", async (t) => {
  const { before, link } = await makeLandscape(t, "");
  const friend = await visit(t, link);
  await friend.started();
  const made = await friend.state();
  assert.equal(made.landscape, "made landscape");
  assert.notDeepEqual(made.heights, before.heights);
});

test("such a link leads to the published page, if the package names one", async (t) => {
  const { link } = await makeLandscape(t, "https://example.org/meridian/");
  assert.match(link, /^https:\/\/example\.org\/meridian\/\?land=/);
});

test("a challenge is handed over to the desktop's game, and the page stays", async (t) => {
  const game = await visit(t, CHALLENGE);
  await game.started();
  await game.frames(20);
  await game.click(100, 376);
  await game.colours("handing-over");
  assert.equal(await game.page.locator("iframe").getAttribute("src"), `meridian:${game.page.url()}`);
  assert.ok(game.page.url().includes("win="));
});
