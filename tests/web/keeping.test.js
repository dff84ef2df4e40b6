// Nothing is lost in the page: reloads, other tabs, a storage that fails, and release 1's data.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { until } from "../support/until.js";
import { BUILD, IN_FIREFOX } from "./browser.js";
import { UPRIGHT, visitTest } from "./visit.js";

const CUBE = { hash: "#cube", speed: 30 };
const RELEASE_1 = JSON.parse(
  readFileSync(new URL("../data/release-1/local-storage.json", import.meta.url), "utf8"));

function fillStorage(items) {
  if (localStorage.length === 0) Object.assign(localStorage, items);
}

// While localStorage says so, as a full disk does.
function failOnRequest() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    if (localStorage.full) this.transaction.abort();
    return request;
  };
}

async function move(visit, cell) {
  await until(() => visit.isMyMove());
  await visit.page.keyboard.type(cell);
  await visit.hear(new RegExp(`You play ${cell}.*computer plays`));
}

async function beginCube(visit, cell) {
  for (const answer of ["Continue", "Level 3", "Yes"]) await visit.choose(answer);
  await move(visit, cell);
}

async function movesOf(visit) {
  await visit.choose("Menu");
  return (await visit.download("Save the game as a file")).toString().match(/moves\n(.*)/)[1];
}

function holds(visit, ...patterns) {
  return until(async () => {
    const games = await visit.storedGames();
    return games.length === patterns.length &&
      patterns.every((pattern) => games.filter((game) => pattern.test(game)).length === 1);
  }, async () => `${patterns} in: ${await visit.storedGames()}`);
}

visitTest("release 1's games, scores and settings open", { prepare: fillStorage, given: RELEASE_1 },
  async (visit) => {
    for (let time = 0; time < 2; time++) {
      await holds(visit, /1\. e4/, /1\. d4/, /Qh4#/, /moves\nB5/);
      await visit.choose("More for SARGON chess");
      await visit.page.locator("#tray", { hasText: "0 won, 0 drawn, 1 lost" }).waitFor();
      await visit.reload();
    }
    await visit.choose("Resume SARGON chess");
    await visit.page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
    await visit.choose("Menu");
    assert.match((await visit.download("Save the game as a file")).toString(), /1\. d4 d5 \*/);
  });

visitTest("damaged scores are told of at a game's own address",
  { ...CUBE, prepare: fillStorage, given: { "zedcade/scores.txt": "rubbish" } },
  (visit) => visit.says(/scores.txt.* is damaged/));

visitTest("each tab keeps its game, and follows the other's results and settings", CUBE,
  async (first, openTab) => {
    await beginCube(first, "A1");
    await holds(first, /moves\nA1/);
    const second = await openTab("#cube");
    await second.choose("Menu");
    await second.choose("New game");
    await beginCube(second, "C9");
    for (const [visit, moves] of [[first, /^A1/], [second, /^C9/]]) {
      await visit.reload();
      assert.match(await movesOf(visit), moves);
    }

    await first.choose("Games");
    await second.choose("Menu");
    await second.choose("Resign");
    await first.page.locator("#tray", { hasText: "0 won, 0 drawn, 1 lost" }).waitFor();
    await second.choose("Sound");
    await first.choose("Resume");
    await first.choose("Menu"); // the header has Sound only where the system's letters leave room
    await first.page.getByRole("dialog").getByRole("button", { name: "Sound", pressed: false }).waitFor();
    await holds(first, /moves\nA1/, /resignation[^]*moves\nC9/);
  });

function hearNoOtherTab() {
  BroadcastChannel.prototype.postMessage = () => {};
}

for (const [news, prepare] of [["with", undefined], ["without", hearNoOtherTab]]) {
  visitTest(`two tabs that go on with one game keep both lines, ${news} news of each other`,
    { ...CUBE, prepare }, async (first, openTab) => {
      await beginCube(first, "A1");
      await holds(first, /moves\nA1/);
      const second = await openTab("#cube");
      await move(first, "C9");
      await move(second, "A8");
      await move(first, "C2");
      await move(second, "B7");
      await holds(first, /A1 .. C9 .. C2 ..\n/, /A1 .. A8 .. B7 ..\n/);
    });
}

visitTest("a reload in the middle of a move, a replay or a set-up comes back there",
  { hash: "#sargon", speed: 1 }, async (visit) => {
    await visit.page.keyboard.type("yw1e2-e4");
    await visit.reload();
    await visit.hear(/SARGON plays e5/);

    await visit.openFile("theirs.pgn", '[White "Ada"]\n\n1. d4 {Solid.} d5 1-0');
    await visit.choose("Start");
    await visit.choose("Step");
    await visit.reload();
    await visit.page.locator("#stage .status", { hasText: "1 of 2. Solid." }).waitFor();

    await visit.choose("Menu");
    for (const answer of ["New game", "No", "Yes", "Clear"]) await visit.choose(answer);
    await visit.reload();
    for (const answer of ["Done", "Yes"]) await visit.choose(answer);
    await visit.button("Clear").waitFor(); // since a board with no kings is refused
  });

visitTest("each new failure is told, and nothing is lost even with the tab",
  { ...CUBE, prepare: failOnRequest }, async (visit, openTab) => {
    await beginCube(visit, "A1");
    const setFull = (full) => visit.page.evaluate((value) => (localStorage.full = value), full);
    for (const cell of ["C9", "C2"]) {
      await until(() => visit.isMyMove());
      await setFull("yes");
      await visit.page.keyboard.type(cell);
      await visit.says(/Cannot save your games.*full or turned off/);
      assert.match((await visit.download("Save the game as a file")).toString(), new RegExp(cell));
      await visit.choose("OK");
      await until(() => visit.isMyMove());
      if (cell === "C2") await visit.page.goto(visit.page.url().replace("#cube", "?gone"));
      await setFull("");
      await holds(cell === "C2" ? await openTab("") : visit, new RegExp(`${cell} ..\\n`));
    }
  });

visitTest("a backup goes from a phone to a desktop and back", { ...CUBE, device: UPRIGHT },
  async (visit) => {
    const home = mkdtempSync(join(tmpdir(), "zedcade-"));
    const desktop = (words, input) =>
      execFileSync(join(BUILD, "zedcade"), words, { env: { HOME: home }, input, encoding: "utf8" });
    try {
      await beginCube(visit, "A1");
      await visit.choose("Menu");
      await visit.choose("My games");
      desktop(["games", "add", "-"], await visit.download("Back up everything"));
      desktop(["--resume"], "C9\nresign\n");
      desktop(["games", "add", "-"], '[White "Zoë"]\n\n1. e4 1-0\n');
      await visit.choose("Back");
      await visit.choose("Continue");
      for (const report of [/Added 2 games/, /2 were there already/]) {
        await visit.openFile("backup.txt", desktop(["games", "backup"]));
        await visit.says(report);
        for (const answer of ["OK", "Continue"]) await visit.choose(answer);
      }
      await holds(visit, /resignation[^]*A1 .. C9/, /Zoë/);
    } finally {
      rmSync(home, { recursive: true });
    }

    await visit.choose("Menu");
    await visit.choose("My games");
    await visit.page.getByLabel("Find a name").fill("zoë");
    await visit.says("1 game.");
    await visit.page.getByRole("button", { name: /Zoë - Black/ }).tap();
    await visit.choose("Replay");
    await until(() => visit.page.url().endsWith("#sargon"));
  });

visitTest("a game is pasted, by the menu or at any time", {}, async (visit) => {
  const { page } = visit;
  if (!IN_FIREFOX) await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9"));
  await visit.choose("Paste a game");
  await until(() => visit.isMyMove());
  await page.evaluate(() => navigator.clipboard.writeText("1. e4 *\n\n1. d4 *\n"));
  await page.keyboard.press("Control+V");
  await visit.says("2 games.");
});

function refuseClipboard() {
  Clipboard.prototype.readText = () => Promise.reject(new Error("refused"));
}

const LONG_COMMENT = `{${"A long think. ".repeat(12)}}`;
const INSERTIONS = {
  "one long line": [`1. e4 ${LONG_COMMENT.repeat(4)} e5 2. Nf3 Nc6 *`],
  "a line that would fit the field": [`1. e4 ${LONG_COMMENT.repeat(2)} e5 2. Nf3 Nc6 *`],
  "short lines": ["1. e4 ; the king's pawn\ne5 2. Nf3 Nc6 *"],
  "parts that outgrow the field": [`1. e4 ${LONG_COMMENT}`, LONG_COMMENT, `${LONG_COMMENT} e5 2. Nf3 Nc6 *`],
};

for (const [name, parts] of Object.entries(INSERTIONS)) {
  visitTest(`a game that a keyboard inserts is opened whole: ${name}`, { prepare: refuseClipboard }, async (visit) => {
    await visit.choose("Paste a game");
    await visit.page.getByLabel("Or type it").click();
    for (const part of parts) await visit.insert(part);
    await visit.page.getByRole("gridcell", { name: "c6, black knight" }).waitFor();
  });
}
