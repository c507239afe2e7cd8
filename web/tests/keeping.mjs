// What a browser keeps: the game itself for playing offline, and the player's progress.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { host, visit } from "./visit.mjs";

const SMALL = { viewport: { width: 420, height: 400 } };

test("it can be installed, starts offline after one visit, and a new release replaces the one that is kept", async (t) => {
  t.after(() => Object.assign(host, { isUp: true, edit: (_name, body) => body }));
  const game = await visit(t, "", { ...SMALL, serviceWorkers: "allow" });
  const { page } = game;
  await game.started();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);

  host.isUp = false;
  await page.goto(`${page.url()}?classic=42`);
  await game.started();
  assert.equal((await game.state()).landscape, "classic 0042");

  const changes = { "worker.js": ['RELEASE = "', 'RELEASE = "next-'], "index.html": ["<title>", "<title>Next "] };
  Object.assign(host, { isUp: true, edit: (name, body) => (changes[name] ? body.toString().replace(...changes[name]) : body) });
  await page.reload();
  await game.started();
  const kept = () => page.evaluate(() => caches.keys());
  while (!(await kept()).every((name) => name.includes("next-"))) await game.frames();
  host.isUp = false;
  await page.reload();
  await game.started();
  assert.equal(await page.title(), "Next Meridian");
});

test("a desktop's export is imported and exported again, and the page asks for its storage to last", async (t) => {
  const noteAsking = () => (navigator.storage.persist = async () => (window.hasAsked = true));
  const game = await visit(t, "", { ...SMALL, prepare: (page) => page.addInitScript(noteAsking) });
  await game.started();
  const brought = await readFile(new URL("../../tests/formats/export-1.json", import.meta.url), "utf8");
  await game.drop("meridian-progress.json", brought);
  await game.page.waitForFunction(() => JSON.parse(localStorage.getItem("meridian/progress.json"))?.bests.length === 5);
  assert.ok(await game.page.evaluate(() => window.hasAsked));

  const download = game.page.waitForEvent("download");
  await game.state("export mine.json", "classic 0");
  const taken = await readFile(await (await download).path(), "utf8");
  const contents = (text) => {
    const { files } = JSON.parse(text);
    const { bests, saves } = JSON.parse(files["progress.json"]);
    return [Object.keys(files).length, "campaign-curves.toml" in files, [...bests, ...saves].map((game) => game.landscape).sort()];
  };
  assert.deepEqual(contents(taken), contents(brought));
  assert.deepEqual(game.errors, []);
});
