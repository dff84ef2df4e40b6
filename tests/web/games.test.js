// A whole game of each by keyboard, and another by touch alone on a phone.
import assert from "node:assert/strict";

import { until } from "../support/until.js";
import { SIDEWAYS, UPRIGHT, visitTest } from "./visit.js";

const INVADERS = { hash: "#invaders", speed: 12 };
const LOSING_MOVES = [["a2", "a3", "e5"], ["f2", "f3", "Nc6"], ["g2", "g4", "Qh4#"]];
const CUBE_CELLS = [..."ABC"].flatMap((level) => [..."123456789"].map((digit) => level + digit));

async function loseAtChess(visit, move) {
  for (const [from, to, reply] of LOSING_MOVES) {
    await until(() => visit.isMyMove());
    await move(from, to);
    await visit.hear(new RegExp(`You play ${to}.*SARGON plays ${reply}`));
  }
  await visit.hear(/Checkmate\. SARGON wins/);
  assert.match(await visit.stored("sargon-last.pgn"), /1\. a3 e5 2\. f3 Nc6 3\. g4 Qh4#.*0-1/s);
}

// The clock runs, so this tries the cells in turn until the match is over.
async function playTictactoe(visit, move) {
  let cell = 0;
  await until(async () => {
    if (await visit.isMyMove()) await move(cell++ % 9);
    return visit.button("Continue").isVisible();
  });
  await visit.hear(/You play \d\..*The computer plays \d\./);
  assert.match(await visit.stored("tictactoe-last.txt"), /Zo[eë]"/);
}

async function playCube(visit, move) {
  const taken = new Set();
  while (taken.size < CUBE_CELLS.length) {
    await until(() => visit.isMyMove());
    const cell = CUBE_CELLS.find((each) => !taken.has(each));
    await move(cell);
    await visit.hear(new RegExp(`You play ${cell}`));
    taken.add(cell);
    if (taken.size < CUBE_CELLS.length) taken.add((await visit.hear(/computer plays (..)/))[1]);
  }
  await visit.hear(/The cube is full/);
}

// `hold` puts left and fire down together, and keeps them down.
async function playInvaders(visit, hold, release) {
  await hold();
  await visit.page.locator("#stage .status", { hasText: "High score" }).waitFor();
  await release();
  const [, score] = await visit.hear(/Game over, with (\d+) points/);
  assert.ok(Number(score) > 0);
  assert.match(await visit.stored("invaders-last.txt"), /LF/);
  await visit.choose("Games");
  await visit.page.locator("#tray", { hasText: `High score: ${score}` }).waitFor();
}

async function assertFitsFingers({ page }) {
  const { width, height } = page.viewportSize();
  for (const button of await page.locator("#stage button:visible").all()) {
    const box = await button.boundingBox();
    assert.ok(Math.min(box.width, box.height) >= 32 && Math.max(box.width, box.height) >= 44);
    assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
}

visitTest("SARGON by keyboard", { hash: "#sargon" }, async (visit) => {
  await visit.page.keyboard.type("yw1");
  await loseAtChess(visit, (from, to) => visit.page.keyboard.type(`${from}-${to}`));
});

visitTest("tic-tac-toe by keyboard", { hash: "#tictactoe" }, async (visit) => {
  const { keyboard } = visit.page;
  await keyboard.press("x");
  await visit.hear(/Choose Start/);
  await keyboard.type("20");
  await visit.hear(/your name/);
  await keyboard.type("Zoe\n");
  await playTictactoe(visit, (cell) => keyboard.type(String(cell + 1)));
});

visitTest("the cube by keyboard", { hash: "#cube", speed: 30 }, async (visit) => {
  await visit.page.keyboard.type(" 3y");
  await playCube(visit, (cell) => visit.page.keyboard.type(cell));
});

visitTest("Invaders by keyboard", INVADERS, async (visit) => {
  const { keyboard } = visit.page;
  await playInvaders(visit,
    async () => { await keyboard.down(" "); await keyboard.down("ArrowLeft"); },
    async () => { await keyboard.up(" "); await keyboard.up("ArrowLeft"); });
});

// On an upright phone the board is the top 384 of the canvas's 532 rows.
function touchSquare(visit, square) {
  const [file, rank] = ["abcdefgh".indexOf(square[0]), 8 - Number(square[1])];
  return visit.point((file + 0.5) / 8, ((rank + 0.5) / 8) * (384 / 532));
}

visitTest("SARGON by touch", { hash: "#sargon", device: UPRIGHT }, async (visit) => {
  for (const answer of ["Yes", "White", "1"]) await visit.choose(answer);
  assert.ok((await visit.page.locator("#screen").boundingBox()).width / 8 >= 44);
  await assertFitsFingers(visit);
  await loseAtChess(visit, async (from, to) => {
    await touchSquare(visit, from);
    await touchSquare(visit, to);
  });
});

visitTest("set-up mode by touch", { hash: "#sargon", device: UPRIGHT }, async (visit) => {
  for (const answer of ["No", "Yes", "Clear"]) await visit.choose(answer);
  await assertFitsFingers(visit);
  for (const [square, ...answers] of [["g6", "King"], ["a1", "Rook"], ["g8", "White:", "King"]]) {
    await touchSquare(visit, square);
    for (const answer of answers) await visit.choose(answer);
  }
  for (const answer of ["Done", "Yes", "Black", "1", "White"]) await visit.choose(answer);
  await visit.hear(/SARGON plays Ra8#/);
});

visitTest("tic-tac-toe by touch", { hash: "#tictactoe", device: SIDEWAYS }, async (visit) => {
  for (const answer of ["Points", "Start"]) await visit.choose(answer);
  await visit.page.getByLabel("Name").fill("Zoëy");
  await visit.page.getByLabel("Name").fill("Zoë");
  await assertFitsFingers(visit);
  await visit.choose("Enter");
  await playTictactoe(visit, (cell) =>
    visit.point((11 + 5 * (cell % 3)) / 32, (8 + 5 * Math.floor(cell / 3)) / 24));
  assert.doesNotMatch(await visit.stored("tictactoe-last.txt"), /Zoëy/);
});

visitTest("the cube by touch", { hash: "#cube", device: UPRIGHT, speed: 30 }, async (visit) => {
  for (const answer of ["Continue", "Level 1", "Yes"]) await visit.choose(answer);
  await assertFitsFingers(visit);
  await playCube(visit, (cell) => visit.choose(cell));
});

visitTest("Invaders by touch", { ...INVADERS, device: SIDEWAYS }, async (visit) => {
  await assertFitsFingers(visit);
  const fingers = await visit.fingers();
  const points = await Promise.all(["Left", "Fire"].map(async (name, id) => {
    const { x, y } = await visit.button(name).boundingBox();
    return { x: x + 20, y: y + 20, id };
  }));
  await playInvaders(visit, () => fingers.down(...points), () => fingers.up(...points));
});
