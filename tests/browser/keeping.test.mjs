// Nothing that a player or author made is lost.
import assert from "node:assert/strict";
import { test } from "node:test";

import { WIN, address, caption, command, download, frames, lag, linkTo, notice, onPage, openEditor, press, shoot, stored, times, upload } from "./site.mjs";

const HALL = `(name: "Hall", map: ["L*SMB"])`;
const ROOM = `(name: "Room", map: ["M..S", "L..."])`;

async function open(page, level, name) {
  await page.goto(linkTo(level));
  await caption(page, name);
}

async function reload(page, words) {
  await page.reload();
  await caption(page, words);
}

async function uploadRoom(page) {
  await page.goto(address);
  await openEditor(page);
  await upload(page, ["Control+o"], "up.ron", ROOM);
  await caption(page, "par 7");
}

/** Two cells of ice, which bring the room's par down to 5. */
async function paintIce(page) {
  await press(page, ["_", "Space", "ArrowRight", "Space"]);
  await caption(page, "par 5");
}

test("a reload right after a move loses nothing, and Ctrl+R on a slow server restarts nothing", () =>
  onPage({}, async (page) => {
    await open(page, HALL, "Hall");
    await press(page, WIN.slice(0, 3));
    await reload(page, "Hall");

    // The old page lives on until the server answers, and has the key all that time.
    lag.milliseconds = 1500;
    await press(page, [WIN[3], "Control+r"]);
    await reload(page, "Hall");
    await press(page, WIN.slice(4));
    await stored(page, "records/", `unaided: Some("M:e L:ee M:ww")`);
  }));

test("a link does not cost the run on another level", () =>
  onPage({}, async (page) => {
    await open(page, HALL, "Hall");
    await press(page, WIN.slice(0, 3));
    await open(page, ROOM, "Room");
    await open(page, HALL, "Hall");
    await press(page, WIN.slice(3));
    await stored(page, "records/", "M:e L:ee M:ww");
  }));

test("watching the shortest way is still help after a reload", () =>
  onPage({}, async (page) => {
    await open(page, HALL, "Hall");
    await press(page, ["ArrowLeft", "ArrowRight", ...WIN, "r", WIN[0], "Escape", ...times(4, "ArrowDown"), "Enter"]);
    await stored(page, "runs/", "helped: [0");
    await reload(page, "Hall");
    await press(page, WIN.slice(1));
    assert.match(await stored(page, "records/", `helped: Some("M:e L:ee M:ww")`), /unaided: Some\("M:wee /);
  }));

test("two tabs that win at once both keep their win", () =>
  onPage({}, async (first) => {
    // The keys of these two begin with the same digit, so their records share a file.
    const second = await first.context().newPage();
    await open(first, HALL, "Hall");
    await open(second, `(name: "Twin", map: ["L*SMB.."])`, "Twin");
    // Each tab's process has a copy of the storage, which hears of another's write a little late.
    await second.evaluate(() => {
      const read = Storage.prototype.getItem;
      Storage.prototype.getItem = function (key) {
        return key.includes("records/") || key.includes("wins/") ? null : read.call(this, key);
      };
    });
    await press(first, WIN);
    await stored(first, "records/", "Hall");
    await press(second, WIN);
    assert.doesNotMatch(await stored(first, "records/", "Twin"), /Hall/);
    await second.close();
    await reload(first, "Hall");
    assert.match(await stored(first, "records/", "Hall"), /Twin/);
  }));

test("an export brings a record and a run to a browser that has lost everything", async () => {
  const toImport = [...times(4, "ArrowDown"), "Enter", ...times(17, "Tab")];
  let exported;
  await onPage({}, async (page) => {
    await open(page, HALL, "Hall");
    await press(page, [...WIN, "r", ...WIN.slice(0, 3)]);
    await page.goto(address);
    await caption(page, "Ember Brothers");
    exported = await download(page, [...toImport.slice(0, -1), "Enter"]);
    await notice(page, "1 record, 1 run");
    await shoot(page, "export.png");
  });
  await onPage({}, async (page) => {
    await page.goto(address);
    await caption(page, "Ember Brothers");
    await upload(page, [...toImport, "Enter"], "saved.emberbros", exported);
    await notice(page, "Added 1 record, 1 run");
    await press(page, ["Escape", "Enter"]);
    await caption(page, "Hall");
    await press(page, [WIN[3]]);
    await stored(page, "runs/", `(L, Moves("L:e")), (L, Moves("L:e"))]`);
    await stored(page, "records/", "M:e L:ee M:ww");
  });
});

test("an upload outlives a reload, as do edits to it, and it downloads", () =>
  onPage({}, async (page) => {
    await uploadRoom(page);
    await page.reload();
    await openEditor(page);
    await caption(page, "par 7");
    await paintIce(page);
    await page.reload();
    await openEditor(page);
    await caption(page, "par 5");
    assert.match(command(["solve"], await download(page, ["Control+Shift+s"])), /is: 5$/);
    await shoot(page, "editor.png");
  }));

test("a link pasted into the editor costs neither the unsaved work nor the saved level", () =>
  onPage({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await uploadRoom(page);
    await press(page, ["Control+s"]);
    await notice(page, "Saved room.ron");
    await paintIce(page);
    await page.evaluate((link) => navigator.clipboard.writeText(link), linkTo(`(name: "Gift", map: ["MSL"])`));
    await press(page, ["Control+v"]);
    await caption(page, "par 2");
    await press(page, ["Control+s"]);
    await notice(page, "Saved gift.ron");
    await reload(page, "Ember Brothers");
    await stored(page, "drafts/", "L__.");
    await stored(page, "levels/room", "L...");
  }));

test("with the storage full, New keeps the work open and says why in plain words", () =>
  onPage({}, async (page) => {
    await page.goto(address);
    await page.evaluate(() => {
      for (let size = 1 << 22, count = 0; size > 0; ) {
        try {
          localStorage.setItem(`other/${count++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await openEditor(page);
    await upload(page, ["Control+o"], "up.ron", ROOM);
    await notice(page, "the browser's storage is full");
    await press(page, ["Control+n", "Enter"]);
    await shoot(page, "storage-full.png");
    assert.match(await download(page, ["ArrowDown", "Enter"]), /Room/);
    await caption(page, "par 7");
    assert.doesNotMatch(await page.locator("#notices").textContent(), /kept under New|setItem|quota/i);
  }));

test("Continue plays a level of one's own as it was last saved", () =>
  onPage({}, async (page) => {
    await uploadRoom(page);
    await press(page, ["Control+s"]);
    await notice(page, "Saved room.ron");
    await press(page, ["Escape", "ArrowDown", "Enter"]);
    // My levels, and then its first card.
    for (const y of [80, 190]) {
      await frames(page, 20);
      await page.mouse.click(140, y);
    }
    await caption(page, "Room");
    await press(page, ["ArrowRight", "Escape", ...times(3, "ArrowDown"), "Enter"]);
    await caption(page, "Editor");
    await paintIce(page);
    await press(page, ["Control+s"]);
    await stored(page, "levels/room", "L__.");
    await press(page, ["Escape", "Enter"]);
    await caption(page, "Room");
    await press(page, [...times(3, "ArrowRight"), "Space", "ArrowRight", "ArrowUp"]);
    await stored(page, "records/", "M:eee L:en");
  }));
