// Invaders on both TRS-80 models: node trs80_test.js BUILD_FOLDER INVADERS_SCREENS
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeSystemProgram, decodeTrs80File } from "trs80-base";
import { CassettePlayer } from "trs80-emulator";

import { KEY, Machine, MODELS } from "./rig/trs80.js";

const [build, invadersScreens] = process.argv.slice(2);

const TURN = 69;
const COLUMNS = 64;
const BASE_MIDDLE = 0xbf;
const INVADER = 0x9e;
const BOMB = 0x99;

const shows = (screen, words) => screen.toString("latin1").includes(words);
const score = (screen) => Number(screen.toString("latin1", 6, 10));
const baseColumn = (screen) => screen.lastIndexOf(BASE_MIDDLE) % COLUMNS;
const asHeld = (keys) =>
  (keys & KEY.LEFT ? 1 : 0) | (keys & KEY.RIGHT ? 2 : 0) | (keys & KEY.SPACE ? 4 : 0);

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
    if (Math.abs(near) <= 1) return (near > 0 && base > 3) || base > 59 ? KEY.LEFT : KEY.RIGHT;

    const flight = 14 - Math.floor(target / COLUMNS);
    const ahead = (target % COLUMNS) + Math.round(speed * flight);
    const aim = ahead < 0 ? -ahead : Math.min(ahead, 124 - ahead);
    const step = Math.sign(aim - base);
    const move = near === 2 * step ? 0 : [KEY.LEFT, 0, KEY.RIGHT][step + 1];
    return move | (Math.abs(aim - base) <= 1 || score(screen) % 240 < 160 ? KEY.SPACE : 0);
  };
}

/** Waits, starts, plays to the end and looks on for a while. Each turn is timed between reads. */
function playGame(machine, player) {
  const game = { keys: "", screens: [], turns: [], entropy: 0 };
  const { symbols } = machine;
  let lastRead;
  for (let turn = 0, afterEnd = 0; afterEnd < 20; turn++) {
    const screen = machine.screen;
    const starting = turn === 7;
    afterEnd += shows(screen, "GAME OVER");
    let keys = starting ? KEY.SPACE : 0;
    if (turn > 7 && !afterEnd) keys = player(screen, turn);
    game.screens.push(screen);
    game.keys += asHeld(keys);

    machine.keyboard.down = keys;
    machine.waitOut(turn > 30);
    if (lastRead) game.turns.push(machine.milliseconds - lastRead);
    lastRead = machine.milliseconds;
    if (starting) {
      machine.runTo(symbols._machine_entropy);
      game.entropy = machine.finishCall();
    }
    machine.runTo(symbols._machine_next_turn);
  }
  return game;
}

function checkScreens(game) {
  const native = execFileSync(invadersScreens, [`${game.entropy}`, game.keys], {
    maxBuffer: 1 << 28,
  });
  assert.equal(native.length, game.screens.length * 1024);
  game.screens.forEach((screen, turn) =>
    assert.ok(screen.equals(native.subarray(turn * 1024, (turn + 1) * 1024)), `turn ${turn}`),
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The mean must hold over every stretch of seven seconds, so at each stage of the game. */
function checkPace(context, turns) {
  const [shortest, longest] = [Math.min(...turns), Math.max(...turns)];
  context.diagnostic(
    `${turns.length} turns: mean ${mean(turns).toFixed(2)} ms, ` +
      `from ${shortest.toFixed(2)} to ${longest.toFixed(2)}`,
  );
  const advice = "mend the T-states in src/hosts/trs80/invaders.c";
  assert.ok(shortest >= TURN * 0.85 && longest <= TURN * 1.15, advice);
  for (let first = 0; first + 100 <= turns.length; first += 20) {
    const stretch = mean(turns.slice(first, first + 100));
    assert.ok(Math.abs(stretch / TURN - 1) <= 0.03, `${stretch} ms from turn ${first}: ${advice}`);
  }
}

/** Plays bytes at 500 baud: a pulse opens each bit's 2 ms, and another at its middle makes a 1. */
class Tape extends CassettePlayer {
  samplesPerSecond = 10000;
  sample = 0;

  constructor(bytes) {
    super();
    this.bytes = bytes;
  }

  readSample() {
    const bit = Math.floor(this.sample / 20);
    const phase = this.sample++ % 20;
    const one = (this.bytes[bit >> 3] << (bit & 7)) & 0x80;
    return phase < 10 || one ? ([1, -1][phase % 10] ?? 0) : 0;
  }
}

for (const model of MODELS) {
  test(`${model.name}: a whole game has the native screens, at the true pace`, (context) => {
    const machine = new Machine(model, build).start();
    const game = playGame(machine, marksman());
    context.diagnostic(`score ${score(game.screens.at(-1))}, stack ${machine.deepestStack} bytes`);
    assert.ok(score(game.screens.at(-1)) > 3 * 240, "the game must reach the fastest march");
    checkScreens(game);
    checkPace(context, game.turns);
    assert.ok(machine.deepestStack <= machine.symbols.stack_reserve);
  });

  test(`${model.name}: a brief tap counts once, and BREAK restarts the machine`, () => {
    const machine = new Machine(model, build).start();
    const tap = (key) => {
      machine.runTo(machine.symbols._machine_next_turn);
      machine.keyboard.down = key;
      machine.run(10);
      machine.keyboard.down = 0;
      machine.run(3 * TURN);
    };
    tap(KEY.SPACE);
    assert.equal(baseColumn(machine.screen), 31);
    tap(KEY.LEFT);
    assert.equal(baseColumn(machine.screen), 30);
    tap(KEY.BREAK);
    machine.run(2000);
    assert.match(machine.screen.toString("latin1"), /Cass\?|MEM(ORY)? SIZE\?/);
  });

  test(`${model.name}: the ROM loads the tape`, () => {
    const machine = new Machine(model, build, new Tape(readFileSync(`${build}/z80/invaders.cas`)));
    // Small letters are the keys without Shift, which the machine takes as capitals.
    const answers = [...(model === MODELS[1] ? ["l"] : []), "\n", "system\n", "invade\n"];
    for (const answer of answers) {
      machine.run(2000);
      machine.keyboard.simulateKeyboardText(answer);
    }
    while (machine.screen.toString("latin1").split("*?").length < 3) {
      assert.ok(machine.milliseconds < 200000, "the tape did not load");
      machine.run(1000);
    }
    machine.keyboard.simulateKeyboardText("/\n");
    machine.run(1000);
    assert.ok(shows(machine.screen, "PRESS SPACE TO START"));
  });
}

test("the tape holds the same program as the disk file", () => {
  const tape = new Uint8Array(readFileSync(`${build}/z80/invaders.cas`));
  const sync = tape.findIndex((byte) => byte !== 0);
  assert.deepEqual([sync, tape[sync]], [255, 0xa5]);
  const program = decodeSystemProgram(tape.subarray(sync + 1));
  assert.equal(program.error, undefined);
  assert.equal(program.filename, "INVADE");
  assert.ok(program.chunks.every((chunk) => chunk.isChecksumValid()));

  const disk = decodeTrs80File(new Uint8Array(readFileSync(`${build}/z80/invaders.cmd`)), "a.cmd");
  const [fromTape, fromDisk] = [new Uint8Array(0x8000), new Uint8Array(0x8000)];
  for (const chunk of program.chunks) fromTape.set(chunk.data, chunk.loadAddress);
  for (const chunk of disk.chunks) if (chunk.loadData) fromDisk.set(chunk.loadData, chunk.address);
  assert.deepEqual(fromTape, fromDisk);
  assert.deepEqual([program.entryPointAddress, disk.entryPointAddress], [0x5200, 0x5200]);
});
