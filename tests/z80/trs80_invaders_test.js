// Invaders and Arcade on both TRS-80 models: node trs80_invaders_test.js BUILD_FOLDER
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { FULL_RUN } from "../support/full_run.js";
import { COLUMNS, Machine, MODELS } from "./rig/trs80.js";

const [build] = process.argv.slice(2);

const TURN = 69;
const MOURNING_TURNS = 14;
const MODE_PLACE = 12 * COLUMNS + 25;
const HELD = { LEFT: 1, RIGHT: 2, FIRE: 4 };
const BASE_MIDDLE = 0xbf;
const INVADER = 0x9e;
const BOMB = 0x99;

const shows = (screen, words) => screen.toString("latin1").includes(words);
const score = (screen) => Number(screen.toString("latin1", 6, 10));
const baseColumn = (screen) => screen.lastIndexOf(BASE_MIDDLE) % COLUMNS;
const native = (name, ...words) =>
  execFileSync(`${build}/tests/z80/${name}`, words, { maxBuffer: 1 << 28 });

/** A player who clears a few waves: it dodges bombs, and aims ahead of the lowest invader. */
function marksman() {
  let before = -1;
  let lastStep = 0;
  let speed = 0;
  return (screen, turn) => {
    const base = baseColumn(screen);
    const target = screen.lastIndexOf(INVADER);
    if (Math.abs(target - before) === 1) {
      speed = (target - before) / Math.min(4, turn - lastStep);
      lastStep = turn;
    }
    before = target;
    const bomb = screen.lastIndexOf(BOMB);
    const near = bomb > 9 * COLUMNS ? (bomb % COLUMNS) - base : Infinity;
    if (Math.abs(near) <= 1) return (near > 0 && base > 3) || base > 59 ? HELD.LEFT : HELD.RIGHT;

    const flight = 14 - Math.floor(target / COLUMNS);
    const ahead = (target % COLUMNS) + Math.round(speed * flight);
    const aim = ahead < 0 ? -ahead : Math.min(ahead, 124 - ahead);
    const step = Math.sign(aim - base);
    const move = near === 2 * step ? 0 : [HELD.LEFT, 0, HELD.RIGHT][step + 1];
    return move | (Math.abs(aim - base) <= 1 || score(screen) % 240 < 160 ? HELD.FIRE : 0);
  };
}

/** Loads the program and runs to its first turn. */
function start(model) {
  const machine = new Machine(model, build, "invaders").load();
  machine.runTo(machine.symbols._system_next_turn);
  return machine;
}

/** Plays a turn with the HELD keys, and runs to the next. */
function turnWith(machine, keys) {
  machine.keyboard.hold(...["Left", "Right", "Space"].filter((_, bit) => keys & (1 << bit)));
  machine.runTo(machine.symbols._system_next_turn);
}

const entropyOf = (machine) => machine.log.findLast(({ letter }) => letter === "e").result;

/** Each turn is timed between reads of the keys. */
function turnLengths(machine) {
  const ends = machine.log.filter(({ letter }) => letter === "n").map(({ end }) => end);
  return ends.slice(1).map((end, turn) => end - ends[turn]);
}

/** Waits, starts, plays to the end and looks on for a while. */
function playGame(machine, player) {
  const game = { keys: "", screens: [], hasModeLine: [] };
  for (let turn = 0, afterEnd = 0; afterEnd < 20; turn++) {
    const screen = machine.screen;
    afterEnd += shows(screen, "GAME OVER");
    let keys = turn === 7 ? HELD.FIRE : 0;
    if (turn > 7 && !afterEnd) keys = player(screen, turn);
    game.screens.push(screen);
    game.hasModeLine.push(turn <= 7 || afterEnd > MOURNING_TURNS + 1);
    game.keys += keys;
    machine.hurry = turn > 30;
    turnWith(machine, keys);
  }
  return game;
}

/** They are the screens of the flow alone, but for the mode line while it waits. */
function checkScreens(game, entropy) {
  const all = native("invaders_screens", `${entropy}`, game.keys);
  assert.equal(all.length, game.screens.length * 1024);
  game.screens.forEach((screen, turn) => {
    const expected = all.subarray(turn * 1024, (turn + 1) * 1024);
    if (game.hasModeLine[turn]) expected.write(" <  WAVES   > ", MODE_PLACE, "latin1");
    assert.ok(screen.equals(expected), `turn ${turn}`);
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The mean must hold over every stretch of seven seconds, so at each stage of the game. */
function checkPace(context, turns) {
  const [shortest, longest] = [Math.min(...turns), Math.max(...turns)];
  context.diagnostic(
    `${turns.length} turns: mean ${mean(turns).toFixed(2)} ms, ` +
      `from ${shortest.toFixed(2)} to ${longest.toFixed(2)}`,
  );
  const advice = "mend the T-states in src/hosts/trs80/work.c";
  assert.ok(shortest >= TURN * 0.85 && longest <= TURN * 1.15, advice);
  for (let first = 0; first + 100 <= turns.length; first += 20) {
    const stretch = mean(turns.slice(first, first + 100));
    assert.ok(Math.abs(stretch / TURN - 1) <= 0.03, `${stretch} ms from turn ${first}: ${advice}`);
  }
}

function chooseArcade(machine) {
  for (const keys of [HELD.RIGHT, 0, HELD.RIGHT, 0]) turnWith(machine, keys);
  assert.ok(shows(machine.screen, "<  ARCADE  >"));
  turnWith(machine, HELD.FIRE);
}

/** Plays as the native bot does, and gives the score that it made natively. */
function playArcade(machine, bot) {
  const [keys, points] = `${native("arcade_keys", `${entropyOf(machine)}`, bot)}`.trim().split(" ");
  [...keys].forEach((held, turn) => {
    machine.hurry = turn > 30;
    turnWith(machine, Number(held));
  });
  turnWith(machine, 0);
  return points.padStart(5, "0");
}

for (const model of MODELS) {
  test(`${model.name}: a whole game has the native screens, at the true pace`, (context) => {
    const machine = start(model);
    const game = playGame(machine, marksman());
    context.diagnostic(`score ${score(game.screens.at(-1))}`);
    assert.ok(score(game.screens.at(-1)) > 3 * 240, "the game must reach the fastest march");
    checkScreens(game, entropyOf(machine));
    checkPace(context, turnLengths(machine));

    turnWith(machine, HELD.FIRE);
    assert.match(machine.text, /^SCORE 0000 +LIVES 3/);
    machine.checkAgainstNative(context);
  });

  test(`${model.name}: so has Arcade, with its sound`, (context) => {
    const machine = start(model);
    chooseArcade(machine);
    const first = turnLengths(machine).length;
    const points = playArcade(machine, FULL_RUN ? "dodges" : "stands");
    checkPace(context, turnLengths(machine).slice(first));
    assert.ok(shows(machine.screen, `ARCADE ${points}      BEST ${points}`));

    // A shot sounds A5.
    const halfWaves = machine.edges.slice(1).map(({ time }, i) => time - machine.edges[i].time);
    assert.ok(halfWaves.filter((length) => Math.abs(500 / length / 880 - 1) < 0.04).length > 30);

    turnWith(machine, HELD.FIRE);
    assert.match(machine.text, /^SCORE 00000 +WAVE 01 +LIVES 3/);
    machine.checkAgainstNative(context);
  });

  test(`${model.name}: the mode line goes round, and its Quit restarts the machine`, () => {
    const machine = start(model);
    for (const mode of ["QUIT", "ARCADE", "ONE WAVE", "WAVES", "QUIT"]) {
      for (const keys of [HELD.LEFT, 0]) turnWith(machine, keys);
      assert.match(machine.text, new RegExp(`< +${mode} +>`));
    }
    machine.keyboard.hold("Space");
    machine.runTo(0);
  });

  test(`${model.name}: a brief tap counts once, and BREAK restarts the machine`, () => {
    const machine = start(model);
    machine.hurry = false;
    const tap = (key) => {
      machine.runTo(machine.symbols._trs80_rest);
      machine.keyboard.hold(key);
      machine.run(10);
      machine.keyboard.hold();
      machine.run(3 * TURN);
    };
    tap("Space");
    assert.equal(baseColumn(machine.screen), 31);
    tap("Left");
    assert.equal(baseColumn(machine.screen), 30);
    tap("Break");
    machine.run(2000);
    assert.match(machine.text, /Cass\?|MEM(ORY)? SIZE\?/);
  });
}
