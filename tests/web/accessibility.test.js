// As with a screen reader: whole games by keys, knowing only the names and roles of things and what
// is announced; and axe-core on every screen.
import assert from "node:assert/strict";

import axe from "axe-core";

import { until } from "../support/until.js";
import { SMALL, visitTest } from "./visit.js";

async function activate(visit, name) {
  await visit.choice(name).focus();
  await visit.page.keyboard.press("Enter");
}

async function cellNames({ page }) {
  const tree = await page.getByRole("grid").ariaSnapshot();
  return tree.split(/- '?row\b/).slice(1).map((row) => [...row.matchAll(/gridcell "(.*?)"/g)].map(([, name]) => name));
}

/** Walks there with the arrows, and presses Enter. */
async function chooseCell(visit, wanted) {
  const { keyboard } = visit.page;
  const rows = await cellNames(visit);
  const placeOf = (name) => {
    const isIt = (each) => each.startsWith(`${name.split(",")[0]},`);
    const row = rows.findIndex((each) => each.some(isIt));
    return row < 0 ? null : [row, rows[row].findIndex(isIt)];
  };
  await until(async () => placeOf(await visit.focused()) ?? keyboard.press("ArrowUp"));
  const [from, to] = [placeOf(await visit.focused()), placeOf(wanted)];
  for (const [axis, less, more] of [[0, "ArrowUp", "ArrowDown"], [1, "ArrowLeft", "ArrowRight"]]) {
    for (let step = Math.abs(to[axis] - from[axis]); step > 0; step--) {
      await keyboard.press(to[axis] < from[axis] ? less : more);
    }
  }
  assert.match(await visit.focused(), new RegExp(`^${wanted},`));
  await keyboard.press("Enter");
}

async function fillCells(visit, ending) {
  while ((await visit.hear(new RegExp(`Your move|${ending}`)))[0] === "Your move") {
    await chooseCell(visit, (await cellNames(visit)).flat().find((name) => name.includes("empty")).split(",")[0]);
  }
}

const BEGINNINGS = {
  Today: {
    "SARGON chess": [{ Opponent: "1978" }, { Level: "1 (about 900)" }, "Start"],
    "Tic-tac-toe": [{ "Points to win": "2" }, "Timer on", "Start"],
    "3D Noughts": ["Start"],
    Invaders: ["Start"],
  },
  Original: {
    "SARGON chess": ["Yes", "White", "1"],
    "Tic-tac-toe": ["Points", "Time", "Time", "Time", "Time", "Start", "Player 1"],
    "3D Noughts": ["Continue", "Level 1", "Yes"],
    Invaders: [],
  },
};

async function begin(visit, look, title, atEachStep = async () => {}) {
  await activate(visit, `${look === "Today" ? "Play" : look} ${title}`);
  for (const answer of BEGINNINGS[look][title]) {
    await atEachStep();
    if (typeof answer === "string") await activate(visit, answer);
    else await visit.set(...Object.entries(answer)[0]);
  }
}

for (const look of Object.keys(BEGINNINGS)) {
  visitTest(`chess by ear: ${look}`, {}, async (visit) => {
    await begin(visit, look, "SARGON chess");
    await visit.hear(/Your move/);
    await chooseCell(visit, "f2");
    await visit.hear(/f2, white pawn, picked up\. It can go to f3 or f4/);
    await chooseCell(visit, "f5");
    await visit.hear(/that piece cannot move there/);
    for (const [from, to] of [["a2", "a3"], ["f2", "f3"], ["g2", "g4"]]) {
      await chooseCell(visit, from);
      await chooseCell(visit, to);
      await visit.hear(new RegExp(`You play ${to}.*SARGON plays.*(Your move|Checkmate\\. SARGON wins)`));
    }
    assert.ok((await cellNames(visit)).flat().includes("h4, black queen"));
    await visit.page.keyboard.press("Tab");
    assert.equal(await visit.page.evaluate(() => document.activeElement.localName), "button");
    await activate(visit, "Games");
    assert.equal(await visit.focused(), "Play SARGON chess");
  });

  visitTest(`tic-tac-toe by ear: ${look}`, { speed: look === "Today" ? 30 : 3 }, async (visit) => {
    await begin(visit, look, "Tic-tac-toe");
    await fillCells(visit, "The computer wins\\.|You win\\.|It is a draw");
  });

  visitTest(`the cube by ear: ${look}`, { speed: 30 }, async (visit) => {
    await begin(visit, look, "3D Noughts");
    await fillCells(visit, "The cube is full");
    assert.equal((await cellNames(visit)).flat().filter((name) => /, [OX],/.test(name)).length, 27);
  });
}

const DEVICES = { "light laptop": undefined, "dark phone": { ...SMALL, colorScheme: "dark" } };

async function assertAccessible({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}

for (const [name, device] of Object.entries(DEVICES)) {
  visitTest(`axe finds nothing on any screen: ${name}`, { device, speed: 1 }, async (visit) => {
    const check = () => assertAccessible(visit);
    await check();
    for (const page of ["Settings", "Scores", "Help", "My games", "Paste a game"]) {
      await activate(visit, page);
      await check();
      await activate(visit, "Close");
    }
    for (const title of Object.keys(BEGINNINGS.Today)) {
      await begin(visit, "Today", title, check);
      await check();
      await activate(visit, "Original");
      await check();
      await visit.page.keyboard.press("F10");
    }
    await activate(visit, "Play SARGON chess");
    await activate(visit, "Start");
    await visit.page.keyboard.type("e2-e4");
    await visit.hear(/You play e4.*SARGON plays/);
    const steps = ["Resign", "Resign", "Review", "Analysis", "Why", "Back", "Menu", "Scores", "Close", "New game", "Opening"];
    for (const step of [...steps, "Back", "Set up", "Menu"]) {
      await activate(visit, step);
      await check();
    }
  });
}

for (const [name, device] of Object.entries(DEVICES)) {
  visitTest(`nor in the small games' further kinds and their study: ${name}`, { device }, async (visit) => {
    const { page } = visit;
    const go = async (...steps) => {
      for (const step of steps) {
        if (typeof step === "string") await activate(visit, step);
        else await visit.set(...step);
        await assertAccessible(visit);
      }
    };
    await go("Play 3D Noughts", ["Scan order", "Your own"], ["Game", "Friend"], ["Game", "Puzzle"], "Start");
    await page.keyboard.press("F4");
    const [, answer] = await visit.hear(/Hint: (\w\d)/);
    const free = (await cellNames(visit)).flat().filter((cell) => cell.includes("empty"));
    await page.keyboard.type(free.find((cell) => !cell.startsWith(answer)).slice(0, 2));
    await visit.hear(/That lets the win go/);
    await assertAccessible(visit);
    await go("Review", "Errors", "Retry", "Analysis");
    await page.keyboard.press("F10");

    await begin(visit, "Today", "Tic-tac-toe");
    await page.keyboard.type("1");
    await visit.hear(/The computer plays 5/);
    await go("Why", "Analysis");
    await page.keyboard.press("F10");

    await go("Play Invaders");
    await activate(visit, "Start");
    await page.keyboard.press("F4");
    await page.keyboard.press(" ");
    await assertAccessible(visit);
    await activate(visit, "Menu");
    await go("New game", ["Mode", "Arcade"], "Start");
    await page.keyboard.down(" ");
    await page.getByLabel("Your name").waitFor();
    await page.keyboard.up(" ");
    await assertAccessible(visit);
    await go("Done");
  });
}
