// Other languages and scripts, and what a screen reader is told.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./visit.mjs";

const ROOM = "?room=7K2M-9QXA-4TBE";
const said = (game, words) => game.page.locator("#speech", { hasText: words }).waitFor({ state: "attached" });

async function visitNoting(t, query, options) {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(...(request.url().match(/locales\/.*/) ?? [])));
  const game = await visit(t, query, { prepare, ...options });
  await game.started();
  return { ...game, fetched };
}

test("an English player fetches no language and no font, and a screen reader follows the menus", async (t) => {
  const game = await visitNoting(t, "");
  await said(game, "Climb unseen");
  await game.press("ArrowDown");
  await game.press("ArrowDown");
  await game.page.locator("#speech", { hasText: /^All games\s*$/ }).waitFor({ state: "attached" });
  await game.press("Enter");
  await said(game, "ALL GAMES");
  await game.state("level 1", "cheat energy 1", "hyperspace");
  await said(game, "YOU LOST");
  assert.deepEqual([game.fetched, game.errors], [[], []]);
});

test("the language follows the browser, is changed at once, and outlasts a reload", async (t) => {
  const game = await visitNoting(t, "", { locale: "de-AT" });
  await said(game, "Optionen");
  await game.colours("german");
  await game.state("level 1", "set language zh-CN");
  await game.page.locator("html[lang=zh-CN]").waitFor();
  await game.untilStored("settings.json", (settings) => settings?.language === "zh-CN");
  await game.frames(20);
  assert.deepEqual(game.fetched, ["locales/de.ftl", "locales/zh-CN.ftl", "locales/font.packed"]);
  await game.page.reload();
  await game.started();
  await game.press("Escape");
  await game.frames(30);
  await game.colours("chinese");
  assert.equal(await game.page.locator("html").getAttribute("lang"), "zh-CN");
  assert.deepEqual(game.errors, []);
});

test("a name is typed with an input method, among plain keys, and its font is fetched", async (t) => {
  const game = await visitNoting(t, ROOM);
  await game.frames(10);
  for (const key of ["ArrowDown", "ArrowDown", "L", "i", "x", "Backspace"]) await game.press(key);
  const method = await game.page.context().newCDPSession(game.page);
  await method.send("Input.imeSetComposition", { text: "xiaoming", selectionStart: 8, selectionEnd: 8 });
  await game.frames();
  await game.colours("composing");
  await method.send("Input.insertText", { text: "小明 민준" });
  await game.frames(20);
  await game.press("Enter");
  await game.untilStored("settings.json", (settings) => settings?.player_name.includes("민"));
  assert.equal((await game.stored("settings.json")).player_name, "Li小明 민준");
  await game.colours("composed");
  assert.equal(await game.page.evaluate(() => document.activeElement.id), "game");
  assert.deepEqual([game.fetched, game.errors], [["locales/font.packed"], []]);
});
