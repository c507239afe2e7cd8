// Serves web/dist from a sub-path, and opens it in Chromium on its software renderer.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

// A package's test names the folder that it has unpacked.
const DIST = process.env.DIST ?? fileURLToPath(new URL("../dist", import.meta.url));
const SUB_PATH = "/some/where/";
const OUTER_PATH = "/outer";
const PLAIN_HOST = "meridian.test";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".json": "application/json" };

export const FROZEN = `curves=${(await readFile(new URL("../../tests/curves.toml", import.meta.url))).toString("base64url")}`;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
// How much of a picture its commonest colours make up.
export const share = (colours, count) => colours.slice(0, count).reduce((sum, part) => sum + part);
// A test may take the host down, or change what it serves.
export const host = { isUp: true, edit: (_name, body) => body };

// Another site's page, which is all one frame with the game in it.
const outerPage = () => `<!doctype html><link rel="icon" href="data:,">
  <iframe src="http://127.0.0.1:${server.address().port}${SUB_PATH}" referrerpolicy="unsafe-url"
    style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;

const server = createServer(async (request, response) => {
  if (!host.isUp) return request.socket.destroy();
  const path = new URL(request.url, "http://localhost").pathname;
  if (path === OUTER_PATH) return response.writeHead(200, { "content-type": "text/html" }).end(outerPage());
  const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || "index.html" : "missing";
  const body = await readFile(`${DIST}/${name}`).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body && host.edit(name, body));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  // To a browser only its own machine is safe over plain HTTP, so that other name stands for any other host.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
});
export async function close() {
  await browser.close();
  server.close();
}

// `query` may be a whole address. `prepare` is given the page before it loads. `beside` is a visit in whose
// browser this is another tab. With `outerQuery` the game is in another site's page, which has that query.
export async function visit(test, query, { prepare, beside, isPlainHttp, outerQuery, ...device } = {}) {
  const context =
    beside?.page.context() ?? (await browser.newContext({ viewport: { width: 800, height: 500 }, serviceWorkers: "block", ...device }));
  test.after(() => context.close());
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await prepare?.(page);
  const origin = (name) => `http://${name}:${server.address().port}`;
  const address = new URL(query, origin(isPlainHttp ? PLAIN_HOST : "127.0.0.1") + SUB_PATH).href;
  await page.goto(outerQuery ? origin("localhost") + OUTER_PATH + outerQuery : address);
  const frame = page.frames().at(-1);

  const game = {
    page,
    frame,
    errors,
    started: () => frame.locator("#cover").waitFor({ state: "hidden" }),
    // Counting frames, not seconds, holds on a machine of any speed.
    frames: (count = 4) =>
      frame.evaluate(async (count) => {
        while (count--) await new Promise(requestAnimationFrame);
      }, count),
    async press(key) {
      await page.keyboard.press(key);
      await game.frames();
    },
    async click(x, y, button = "left") {
      await page.mouse.click(x, y, { button });
      await game.frames();
    },
    freed: () => frame.waitForFunction(() => !document.pointerLockElement),
    // On a slow machine the gesture may be too old by the time that the game asks, and then a click asks again.
    async locked() {
      await game.frames();
      if (!(await page.evaluate(() => document.pointerLockElement))) await game.click(400, 250);
      await page.waitForFunction(() => document.pointerLockElement);
      await game.frames();
    },
    async tap(x, y) {
      await page.touchscreen.tap(x, y);
      await game.frames(6);
    },
    // A file's text in the database, once the journal has been emptied into it.
    storedText: (name) =>
      page.evaluate(async (name) => {
        const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        while (localStorage.getItem(`meridian-journal-1/${name}`)) await new Promise((resolve) => setTimeout(resolve, 20));
        const database = await answer(indexedDB.open("meridian"));
        const entry = await answer(database.transaction("files").objectStore("files").get(name));
        database.close();
        return entry?.[2] ?? null;
      }, name),
    stored: async (name) => JSON.parse(await game.storedText(name)),
    async untilStored(name, isSo) {
      while (!isSo(await game.stored(name))) await game.frames();
    },
    drop: (name, text) =>
      page.evaluate(([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
        return performance.now();
      }, [name, text]),
    // Types lines into the console, and gives the state that they lead to.
    async state(...lines) {
      await game.press("Backquote");
      const printed = page.waitForEvent("console", (message) => message.text().includes('"digest"'));
      // All at once, since a key that is awaited takes a whole frame.
      const keys = [...`${[...lines, "state"].join("\n")}\n`];
      await Promise.all(keys.flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]));
      const state = JSON.parse((await printed).text());
      await game.press("Backquote");
      return state;
    },
    // The share of the picture that each colour has, largest first.
    async colours(name) {
      const png = await page.screenshot(process.env.PICTURES ? { path: `${process.env.PICTURES}/${name}.png` } : {});
      return page.evaluate(async (base64) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
        const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
        copy.drawImage(image, 0, 0);
        const pixels = new Uint32Array(copy.getImageData(0, 0, image.width, image.height).data.buffer);
        const counts = new Map();
        pixels.forEach((pixel) => counts.set(pixel, (counts.get(pixel) ?? 0) + 1));
        return [...counts.values()].sort((a, b) => b - a).map((count) => count / pixels.length);
      }, png.toString("base64"));
    },
  };
  return game;
}
