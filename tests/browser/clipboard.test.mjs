// "Copied" is said only when it is true, and otherwise the text is shown.
import assert from "node:assert/strict";
import { test } from "node:test";

import { address, caption, command, notice, onPage, openEditor, plainAddress, press, shoot } from "./site.mjs";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

async function askToCopy(page, from) {
  await page.goto(from);
  await openEditor(page);
  await press(page, ["Control+k"]);
}

/** The link is shown, nothing claims to be copied, and the page's own button then copies it. */
async function copyByHand(page, from) {
  const field = page.getByLabel("Text to copy");
  await field.waitFor();
  const link = await field.inputValue();
  assert(link.startsWith(`${from}#ember1:`));
  assert.doesNotMatch(await page.locator("#notices").textContent(), /Copied/);
  await shoot(page, "uncopied.png");

  await page.getByRole("button", { name: "Copy" }).tap();
  await notice(page, "Copied a link");
  // The game has the keys again, and the link is on the clipboard.
  await press(page, ["#", "Space", "Control+v"]);
  await notice(page, "kept under New");
  await caption(page, "par 16");
}

test("a link is copied where the clipboard allows it", () =>
  onPage({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await askToCopy(page, address);
    await notice(page, "Copied a link");
    assert.match(command(["solve", await page.evaluate(() => navigator.clipboard.readText())]), /is: 16$/);
    assert(await page.getByLabel("Text to copy").isHidden());
  }));

test("a link is shown where the clipboard refuses", () =>
  onPage(PHONE, async (page) => {
    const { targetInfo } = await (await page.context().newCDPSession(page)).send("Target.getTargetInfo");
    const settings = await page.context().browser().newBrowserCDPSession();
    const { browserContextId } = targetInfo;
    for (const allowWithoutSanitization of [false, true]) {
      const permission = { name: "clipboard-write", allowWithoutSanitization };
      await settings.send("Browser.setPermission", { browserContextId, permission, setting: "denied" });
    }
    await askToCopy(page, address);
    await copyByHand(page, address);
  }));

test("a link is shown on plain http, which has no clipboard", () =>
  onPage(PHONE, async (page) => {
    await askToCopy(page, plainAddress);
    assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
    await copyByHand(page, plainAddress);
  }));
