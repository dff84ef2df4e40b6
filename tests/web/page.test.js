// What surrounds the games: addresses, storage, files, sound, gamepads, and the program itself.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { FULL_RUN } from "../support/full_run.js";
import { readTable } from "../support/tsv.js";
import { until } from "../support/until.js";
import { PAGE_FILE } from "./browser.js";
import { openProbe, programOf } from "./probe.js";
import { UPRIGHT, visitTest } from "./visit.js";

const SARGON = { hash: "#sargon" };

async function openKingsPawn(visit) {
  await visit.page.keyboard.type("yw1");
  await until(() => visit.isMyMove());
  await visit.page.keyboard.type("e2-e4");
  await visit.hear(/SARGON plays e5/);
  await until(() => visit.isMyMove());
}

async function downloadFromMenu(visit, choice) {
  await visit.choose("Menu");
  return visit.download(choice);
}

visitTest("the program is small, imports only the page, and is exact", SARGON, async ({ page }) => {
  assert.ok(statSync(PAGE_FILE).size <= 400_000);
  const imports = await (await programOf(page)).evaluate((module) =>
    WebAssembly.Module.imports(module).map(({ name }) => name));
  const allowed = readFileSync(new URL("../../src/hosts/web/imports.txt", import.meta.url), "utf8");
  assert.deepEqual(imports.sort(), allowed.trim().split("\n"));

  const step = FULL_RUN ? 1 : 10;
  const rows = readTable("sargon/search.tsv").filter((row, i) => i % step === 0 || row.posq > 1);
  assert.ok(rows.length > 700);
  const search = await openProbe(page);
  assert.deepEqual(await search(rows), rows.map(({ best, score }) => `${best} ${score}`));
});

visitTest("the front page's pictures move, and Back returns to it", { speed: 1 }, async (visit) => {
  const { page } = visit;
  assert.equal(await page.getByRole("article").count(), 4);
  const first = await visit.picture("[data-game=invaders] canvas[role=img]");
  await until(async () => (await visit.picture("[data-game=invaders] canvas[role=img]")) !== first);

  await visit.choose("Original Invaders");
  assert.match(page.url(), /#invaders$/);
  // In Firefox, Playwright does not learn of a step back or forth within the page.
  await page.evaluate(() => history.back());
  await page.locator("#front").waitFor();
  await page.evaluate(() => history.forward());
  await visit.choose("Games");
  await until(() => page.evaluate(() => location.hash !== "#invaders"));
  await page.locator("#front").waitFor();
});

visitTest("Back from a direct link leads to the front page", SARGON, async ({ page }) => {
  await page.goBack();
  await page.locator("#front").waitFor();
});

visitTest("a game outlasts a reload, and has undo and hints", SARGON, async (visit) => {
  await openKingsPawn(visit);
  const before = await visit.stillPicture();
  await visit.reload();
  await until(async () => (await visit.isMyMove()) && (await visit.picture()) === before);
  await visit.choose("Undo");
  await visit.hear(/taken back/);
  await visit.choose("Hint");
  await visit.hear(/Hint: \w+/);
});

visitTest("Invaders pauses in a hidden tab, and outlasts a reload", { hash: "#invaders", speed: 1 },
  async (visit) => {
    await visit.choose("Start");
    await visit.button("Start").waitFor({ state: "detached" });
    // A game is kept only once it has a turn in it.
    const begun = await visit.picture();
    await until(async () => (await visit.picture()) !== begun);
    await visit.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await visit.page.getByRole("dialog", { name: "Paused" }).waitFor();
    const paused = await visit.picture();
    await sleep(400);
    assert.equal(await visit.picture(), paused);
    await visit.reload();
    await visit.page.getByRole("dialog", { name: "Paused" }).waitFor();
    assert.equal(await visit.picture(), paused);
  });

function refuseStorage() {
  Object.defineProperty(window, "localStorage", { get: () => { throw new Error("refused"); } });
}

visitTest("it plays without storage", { ...SARGON, prepare: refuseStorage }, async (visit) => {
  await visit.page.keyboard.type("yw1");
  await visit.hear(/Play goes on, but is not saved/);
  await visit.choose("OK");
  await until(() => visit.isMyMove());
  await visit.page.keyboard.type("e2-e4");
  await visit.hear(/SARGON plays e5/);
});

visitTest("records and pictures can be downloaded, and records opened", SARGON, async (visit) => {
  await openKingsPawn(visit);
  const pgn = await downloadFromMenu(visit, "Save the game as a file");
  assert.match(pgn.toString(), /1\. e4 e5/);
  assert.equal((await downloadFromMenu(visit, "Screenshot")).toString("latin1", 1, 4), "PNG");

  const desktopRecord = readFileSync(new URL("../data/format-1/cube.txt", import.meta.url));
  await visit.openFile("cube.txt", desktopRecord);
  await until(() => visit.page.url().endsWith("#cube"));
  await visit.openFile("mate.pgn", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *");
  await until(async () => visit.page.url().endsWith("#sargon") && visit.isMyMove());
  await visit.page.keyboard.type("Qxf7\n");
  await visit.hear(/Checkmate\. You win/);
});

visitTest("bad files are refused in plain text", SARGON, async (visit) => {
  const { page } = visit;
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array((256 << 20) + 1)], "<img src=x>.pgn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  assert.match(await page.getByRole("alert").innerText(), /^<img src=x>.* 256 MB/);
  await visit.openFile("bad.txt", "zedcade record 1\ngame <img src=x>\n");
  assert.match(await page.getByRole("dialog").innerText(), /line 2/i);
  assert.equal(await page.locator("img").count(), 0);
});

visitTest("the page answers during a deep search", { ...SARGON, speed: 1 }, async (visit) => {
  for (const answer of ["Yes", "White", "Deeper", "12"]) await visit.choose(answer);
  for (const move of ["e2-e4", "g1-f3"]) {
    await until(() => visit.isMyMove());
    await visit.page.keyboard.type(move);
    await visit.hear(/You play/);
  }
  await visit.page.locator("#stage .status", { hasText: /depth \d+, best so far/ }).waitFor();
  await sleep(300);
  await visit.choose("Help");
  await visit.choose("Back");
  assert.doesNotMatch(await visit.heard(), /Nf3.*SARGON plays/);
  await visit.choose("Move now");
  await visit.hear(/SARGON plays/);
});

visitTest("shortcuts stay the browser's", SARGON, async (visit) => {
  await openKingsPawn(visit);
  const allowed = await visit.page.evaluate(() =>
    [{ key: "r", ctrlKey: true }, { key: "F5" }, { key: "ArrowLeft", altKey: true }, { key: "F1" }]
      .map((key) => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))));
  assert.deepEqual(allowed, [true, true, true, false]);
  await visit.page.keyboard.press("Escape");
  await visit.page.keyboard.press("Tab");
  await visit.choose("Resign");
  await visit.hear(/a win by resignation for SARGON/);
});

function fakeGamepad() {
  window.pad = { mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
}

visitTest("a gamepad starts a game", { prepare: fakeGamepad, speed: 1 }, async ({ page }) => {
  await page.evaluate(() => {
    window.pad.axes[0] = 1;
    dispatchEvent(new Event("gamepadconnected"));
  });
  await page.locator("article.picked", { hasText: "Tic-tac-toe" }).waitFor();
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await until(() => page.url().endsWith("#tictactoe"));
});

function countNotes() {
  window.notes = [];
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    window.notes.push(Math.round(value));
    return setValueAtTime.call(this, value, time);
  };
}

visitTest("a touch unlocks sound, and muting lasts",
  { hash: "#tictactoe", device: UPRIGHT, prepare: countNotes, speed: 4 }, async (visit) => {
    const notes = () => visit.page.evaluate(() => window.notes);
    for (const answer of ["Start", "Player 1"]) await visit.choose(answer);
    await until(async () => (await notes()).includes(988)); // B5, as a turn begins
    await visit.choose("Sound");
    const played = await notes();
    await visit.hear(/lose the turn.*computer plays/);
    assert.deepEqual(await notes(), played);
    await visit.reload();
    await visit.page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
  });

visitTest("the mouse drags a piece against the Improved style, and the screen can be filled", SARGON,
  async (visit) => {
    const { page } = visit;
    for (const answer of ["Yes", "White", "Improved", "6"]) await visit.choose(answer);
    const { x, y, width, height } = await page.locator("#screen").boundingBox();
    await page.mouse.move(x + width * (4.5 / 16), y + height * (6.5 / 8));
    await page.mouse.down();
    await page.mouse.move(x + width * (4.5 / 16), y + height * (4.5 / 8));
    await page.mouse.up();
    await visit.hear(/You play a4.*SARGON plays/);
    await visit.choose("Full screen");
    await until(() => page.evaluate(() => document.fullscreenElement !== null));
  });
