// The built page in headless Chromium. scripts/test-web runs this, and says where things are.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { basename, extname, join } from "node:path";
import { after, before, test } from "node:test";

const { SITE, TOOLS, SHOTS, EMBERBROS, CHROMIUM } = process.env;
const { chromium } = createRequire(join(TOOLS, "package.json"))("playwright-core");
const SUB_PATH = "/some/games/ember/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const WIN = ["ArrowRight", "Space", "ArrowRight", "ArrowRight", "Space", "ArrowLeft", "ArrowLeft"];

let server, browser, address;

before(async () => {
  mkdirSync(SHOTS, { recursive: true });
  server = createServer((request, response) => {
    const name = request.url === SUB_PATH ? "index.html" : basename(request.url);
    try {
      assert(request.url.startsWith(SUB_PATH));
      const body = readFileSync(join(SITE, name));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** Runs `play` on a fresh page, which may neither fail nor ask anything of another host. */
async function onPage(options, play) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(180_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.ok() || faults.push(`no ${response.url()}`));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(`asked for ${request.url()}`));
  try {
    await play(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

const command = (args, input) => execFileSync(EMBERBROS, args, { input, encoding: "utf8" }).trim();
const linkTo = (level) => `${address}#${command(["convert", "-", "--to", "code"], level)}`;

/** The window's title is the canvas's `alt`. */
const caption = (page, words) =>
  page.waitForFunction((words) => document.getElementById("game").getAttribute("alt")?.includes(words), words);

const stored = (page, folder, words) =>
  page.waitForFunction(
    ([folder, words]) => Object.entries(localStorage).find(([key, text]) => key.includes(folder) && text.includes(words))?.[1],
    [folder, words],
  ).then((found) => found.jsonValue());

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

async function shoot(page, name) {
  await frames(page, 60);
  await page.screenshot({ path: join(SHOTS, name) });
}

test("a share link is won by keys, and the record outlives a reload", () =>
  onPage({}, async (page) => {
    await page.goto(linkTo(`(name: "<b>Hall</b>", note: "<img src=x>", map: ["L*SMB"])`));
    await caption(page, "<b>Hall</b>");
    await press(page, WIN);
    await stored(page, "records/", "M:e L:ee M:ww");
    assert.equal(await page.locator("b, img[src=x]").count(), 0);

    // The game in progress is saved a moment after the win. Reloaded sooner, the link would
    // resume the run from before its last moves.
    await stored(page, "game.ron", "done: 5");

    // A longer win changes nothing only if the game has read the record back.
    await page.reload();
    await caption(page, "Hall");
    await press(page, ["ArrowLeft", "ArrowRight", ...WIN]);
    await stored(page, "game.ron", "M:w");
    assert.match(await stored(page, "records/", "Hall"), /unaided: Some\("M:e L:ee M:ww"\)/);
    await shoot(page, "desktop.png");
  }));

test("a level is won by touch on a phone", () =>
  onPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 }, async (page) => {
    await page.goto(linkTo(`(name: "Shaft", note: "Tap the daylight.", map: ["M.L", "...", ".S.", "...", "B*."])`));
    await caption(page, "Shaft");
    await shoot(page, "phone.png");
    // The exit is in the middle of the board, and the button that changes brother is below that.
    for (const y of [410, 765, 410]) {
      await page.touchscreen.tap(195, y);
      await frames(page, 10);
    }
    await stored(page, "records/", "Shaft");
    await shoot(page, "phone-won.png");
  }));

test("the Daily is generated while the page keeps drawing", () =>
  onPage({}, async (page) => {
    await page.goto(address);
    await caption(page, "Ember Brothers");
    await shoot(page, "title.png");
    await press(page, ["ArrowDown", "ArrowDown", "Enter", "Enter"]);
    const level = stored(page, "game.ron", "Daily");
    await frames(page, 20);
    assert.match(await level, /map: \[/);
    await press(page, ["h", "h", "h"]);
    await shoot(page, "daily.png");
  }));

test("the editor uploads, keeps a draft over a reload, and downloads", () =>
  onPage({}, async (page) => {
    const openEditor = async () => {
      await caption(page, "Ember Brothers");
      await press(page, ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]);
      await caption(page, "Editor");
    };
    await page.goto(address);
    await openEditor();
    const chooser = page.waitForEvent("filechooser");
    await press(page, ["Control+o"]);
    await (await chooser).setFiles({ name: "up.ron", mimeType: "text/plain", buffer: Buffer.from(`(map: ["M..S", "L..."])`) });
    await caption(page, "par 7");
    await press(page, ["_", "Space", "ArrowRight", "Space"]);
    await stored(page, "drafts/", "L__.");
    await page.reload();
    await openEditor();
    await caption(page, "par 5");
    const download = page.waitForEvent("download");
    await press(page, ["Control+Shift+s"]);
    assert.match(command(["solve", await (await download).path()]), /is: 5$/);
    await shoot(page, "editor.png");
  }));

test("a browser without WebGL2 is told so", () =>
  onPage({}, async (page) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(address);
    await page.getByText("needs WebGL2").waitFor();
  }));
