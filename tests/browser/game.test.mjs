// Playing in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { WIN, address, caption, frames, linkTo, onPage, press, shoot, stored } from "./site.mjs";

test("a share link is won by keys, and the record outlives a reload", () =>
  onPage({}, async (page) => {
    await page.goto(linkTo(`(name: "<b>Hall</b>", note: "<img src=x>", map: ["L*SMB"])`));
    await caption(page, "<b>Hall</b>");
    await press(page, WIN);
    await stored(page, "records/", "M:e L:ee M:ww");
    assert.equal(await page.locator("b, img[src=x]").count(), 0);

    // A longer win changes nothing only if the game has read the record back.
    await page.reload();
    await caption(page, "Hall");
    await press(page, ["ArrowLeft", "ArrowRight", ...WIN]);
    await stored(page, "runs/", "M:w");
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

test("gear and the first hints reach a phone through a link", () =>
  onPage({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 }, async (page) => {
    const map = `["M____", "__S__", "__L__", "_##._"]`;
    await page.goto(linkTo(`(name: "Still", gear: [Rucksacks], hints: ["Who is in whose way?"], map: ${map})`));
    await caption(page, "Still");
    for (const name of ["nudge", "key-moment"]) {
      await page.touchscreen.tap(223, 690);
      await shoot(page, `phone-${name}.png`);
    }
    await press(page, ["Space", "ArrowLeft", "Space", "ArrowDown", "ArrowRight", "Space", "ArrowRight", "ArrowUp"]);
    assert.match(await stored(page, "records/", "BrotherBrake"), /helped: Some\("L:w M:se L:en"\)/);
  }));

test("the Daily is generated while the page keeps drawing", () =>
  onPage({}, async (page) => {
    await page.goto(address);
    await caption(page, "Ember Brothers");
    await shoot(page, "title.png");
    await press(page, ["ArrowDown", "ArrowDown", "Enter", "Enter"]);
    const level = stored(page, "runs/", "Daily");
    await frames(page, 20);
    assert.match(await level, /map: \[/);
    await press(page, ["h", "h", "h"]);
    await shoot(page, "daily.png");
  }));

test("sound starts with the first key", () =>
  onPage({}, async (page) => {
    // Through the console alone, because running a script in the page counts as a gesture.
    const heard = (words) => page.waitForEvent("console", (message) => message.text() === words);
    await page.addInitScript(() => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (...when) {
        const isLoud = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.001);
        if (this.context.state !== "running" || isLoud) console.log(this.context.state);
        start.apply(this, when);
      };
    });
    await Promise.all([heard("suspended"), page.goto(linkTo(`(map: ["L*SMB"])`))]);
    await Promise.all([heard("running"), page.keyboard.press("ArrowRight")]);
  }));

test("a browser without WebGL2 is told so", () =>
  onPage({}, async (page) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(address);
    await page.getByText("needs WebGL2").waitFor();
  }));
