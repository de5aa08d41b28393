// Serves the built page to headless Chromium. scripts/test-web says where things are.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { basename, extname, join } from "node:path";
import { after, before } from "node:test";

const { SITE, TOOLS, SHOTS, EMBERBROS, CHROMIUM } = process.env;
const { chromium } = createRequire(join(TOOLS, "package.json"))("playwright-core");
const SUB_PATH = "/some/games/ember/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
export const WIN = ["ArrowRight", "Space", "ArrowRight", "ArrowRight", "Space", "ArrowLeft", "ArrowLeft"];

/** A name for this same server that is not a secure context, as a plain http host is not. */
const PLAIN_HOST = "plain.test";

let server, browser;
export let address, plainAddress;
/** How long the server takes over each answer. */
export const lag = { milliseconds: 0 };

before(async () => {
  mkdirSync(SHOTS, { recursive: true });
  server = createServer(async (request, response) => {
    await new Promise((waited) => setTimeout(waited, lag.milliseconds));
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
  plainAddress = address.replace("127.0.0.1", PLAIN_HOST);
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    // As players have it.
    "--autoplay-policy=document-user-activation-required",
  ];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** Runs `play` on a fresh page, which may neither fail nor ask anything of another host. */
export async function onPage(options, play) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 180_000));
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("response", (response) => response.ok() || faults.push(`no ${response.url()}`));
  const isOurs = (url) => url.startsWith(address) || url.startsWith(plainAddress);
  context.on("request", (request) => isOurs(request.url()) || faults.push(`asked for ${request.url()}`));
  try {
    await play(await context.newPage());
  } finally {
    lag.milliseconds = 0;
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export const command = (args, input) => execFileSync(EMBERBROS, args, { input, encoding: "utf8" }).trim();
export const linkTo = (level) => `${address}#${command(["convert", "-", "--to", "code"], level)}`;

/** The window's title is the canvas's `alt`. */
export const caption = (page, words) =>
  page.waitForFunction((words) => document.getElementById("game").getAttribute("alt")?.includes(words), words);

export const stored = (page, folder, words) =>
  page.waitForFunction(
    ([folder, words]) => Object.entries(localStorage).find(([key, text]) => key.includes(folder) && key.endsWith(".ron") && text.includes(words))?.[1],
    [folder, words],
  ).then((found) => found.jsonValue());

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
  // A key is a move once a frame has read it.
  await frames(page, 2);
}

export const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

export async function shoot(page, name) {
  await frames(page, 30);
  await page.screenshot({ path: join(SHOTS, name) });
}

export const notice = (page, words) => page.locator("#notices p", { hasText: words }).first().waitFor({ state: "attached" });

export const times = (count, key) => Array(count).fill(key);

/** From a title screen that has just come up. */
export async function openEditor(page) {
  await caption(page, "Ember Brothers");
  await press(page, [...times(3, "ArrowDown"), "Enter"]);
  await caption(page, "Editor");
}

/** Presses keys that open the file chooser, and chooses a file with this text. */
export async function upload(page, keys, name, text) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, keys);
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Presses keys that start a download, and gives its text. */
export async function download(page, keys) {
  const started = page.waitForEvent("download");
  await press(page, keys);
  return readFileSync(await (await started).path(), "utf8");
}
