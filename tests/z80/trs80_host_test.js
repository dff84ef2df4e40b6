// The TRS-80's keys, time and sound, and the ways out: node trs80_host_test.js BUILD_FOLDER
import assert from "node:assert/strict";
import { test } from "node:test";

import { MODELS } from "./rig/trs80.js";
import { Player } from "./rig/trs80_player.js";

const [build] = process.argv.slice(2);

const DOS_EXIT = 0x402d;
const MOCK_DOS = 0x4400;
const OVERLAY = [0x4e00, 0x5200];
const RESTARTED = /Cass\?|MEM(ORY)? SIZE\?/;
const KEY_RIGHT = 0x81;

const keysRead = (player) =>
  player.log.flatMap(({ letter, result }) => (letter === "k" && result !== 0 ? result : []));

/** Loads the game as BASIC's own memory stands after its questions; or a DOS's, which is a mock. */
function loadUnder(system, model, name, kilobytes) {
  const player = new Player(model, build, name, { kilobytes }).load();
  const { memory } = player.trs80;
  assert.deepEqual([...memory.subarray(DOS_EXIT, DOS_EXIT + 3)], [0xc3, 0x00, 0x50]);
  if (system === "DOS") {
    memory.set([0xc3, MOCK_DOS & 0xff, MOCK_DOS >> 8], DOS_EXIT);
    memory.fill(0x55, ...OVERLAY);
  }
  return player;
}

/** Holds BREAK, with a bounce, and expects the program to stay until it is let go. */
function pressBreak(player) {
  player.run(500);
  for (const [keys, milliseconds] of [[["Break"], 700], [[], 10], [["Break"], 100]]) {
    player.keyboard.hold(...keys);
    player.run(milliseconds);
    assert.ok(player.registers.pc >= player.symbols.trs80_leave);
  }
  player.keyboard.hold();
}

for (const model of MODELS) {
  const start = (name) => new Player(model, build, name).start();

  test(`${model.name}: a key counts once, however it bounces or overlaps the next`, () => {
    const player = start("tictactoe").type("0");
    player.hurry = false;
    const changes = [["a"], [], ["a"], [], ["a"], ["a", "b"], ["b"], [], ["b"], []];
    for (const [i, keys] of changes.entries()) {
      player.keyboard.hold(...keys);
      player.run(i === 4 || i === 5 ? 60 : 6);
    }
    player.settle().type("bz09,-/?").press("Shift", "1").expect("NAME: ABBZ09,-/?!_");
  });

  test(`${model.name}: the key that started the program is no answer`, () => {
    const player = new Player(model, build, "cube").load();
    player.press("Enter").expect("PRESS ANY KEY").press("Clear").expect("WHICH SKILL LEVEL");
    assert.deepEqual(keysRead(player), [0x1b]);
  });

  test(`${model.name}: keys are kept while it thinks, and a held arrow repeats`, () => {
    const player = start("cube").type(" 3yb");
    for (const key of "5c") player.tap(key);
    assert.ok(player.shows("THINKING"));
    player.settle().expect("(A1 TO C9)? C");

    player.keyboard.hold("Right");
    player.run(350);
    const count = () => keysRead(player).filter((key) => key === KEY_RIGHT).length;
    assert.equal(count(), 1);
    player.run(1000);
    player.keyboard.hold();
    player.run(50);
    const held = count();
    assert.ok(held >= 6 && held <= 11, `${held} steps`);
    player.run(500);
    assert.equal(count(), held);
  });

  test(`${model.name}: the cursor blinks, and leaves no trace`, () => {
    const player = start("cube").type(" 1y");
    const plain = player.text;
    const seen = new Set([player.press("Up").text]);
    while (player.milliseconds < player.running.start + 1300) {
      player.runTo(player.symbols._trs80_rest);
      seen.add(player.text);
    }
    assert.ok(seen.size === 2 && seen.has(plain));
    assert.equal(player.type("z").text, plain);
  });

  test(`${model.name}: the timer keeps time, and the notes are in tune`, (context) => {
    const player = start("tictactoe").type("0a");
    player.hurry = false;
    player.type("\n").run(11000);
    const seconds = player.log.filter((call) => call.letter === "k" && call.end && !call.result);
    assert.equal(seconds.length, 10);
    const second = (seconds[6].end - seconds[0].end) / 6;
    context.diagnostic(`a second of ${second.toFixed(1)} ms`);
    assert.ok(Math.abs(second - 1000) < 15, "mend SLICE_WORK in src/hosts/trs80/waits.c");
    player.run(1000);
    assert.ok(player.log.some(({ screen }) => screen?.includes("LOSE TURN A")));

    const tones = player.log.filter(({ letter, end }) => letter === "t" && end);
    assert.ok([36, 83].every((note) => tones.some(({ argument }) => argument === note)));
    const errors = tones.map(({ argument: note, start: from, end }) => {
      const edges = player.edges.filter(({ time, level }) => level && time > from && time < end);
      const hertz = (500 * (edges.length - 1)) / (edges.at(-1).time - edges[0].time);
      assert.ok(Math.abs(end - from - 125) < 8);
      return Math.abs(1200 * Math.log2(hertz / 440) - 100 * (note - 69));
    });
    context.diagnostic(`within ${Math.max(...errors).toFixed(1)} cents`);
    assert.ok(Math.max(...errors) < 5);
  });

  test(`${model.name}: SARGON redraws little, and moves or undoes when told to`, (context) => {
    const player = start("sargon").type("yw6e2-e4");
    const first = player.log.length;
    player.type("d2-d");
    const keys = player.log.slice(first - 1).filter(({ letter }) => letter === "k");
    const slowest = Math.max(...keys.slice(2).map(({ start: next }, i) => next - keys[i + 1].end));
    context.diagnostic(`a key takes at most ${slowest.toFixed(0)} ms`);
    assert.ok(slowest < 60);

    const interrupt = (key) => {
      player.tap("4");
      player.runTo(player.symbols._chess_progress_text, 30000);
      const before = player.trs80.tStateCount;
      player.runTo(player.symbols._machine_pause);
      assert.ok(player.trs80.tStateCount - before < 15000);
      player.expect("TRYING 1/", "SPACE: MOVE NOW").keyboard.hold(key);
      player.settle().keyboard.hold();
      player.settle();
    };
    interrupt("u");
    assert.ok(player.shows("01 E2-E4 E7-E5") && !player.shows("D2-D4"));
    player.type("d2-d");
    interrupt("Space");
    assert.match(player.text, /02 D2-D4 [A-H]/);
    player.checkAgainstNative(context);
  });

  for (const name of ["tictactoe", "cube", "invaders", "sargon"]) {
    test(`${model.name}: BREAK leaves ${name} for a DOS, once it is let go`, () => {
      const player = loadUnder("DOS", model, name, { cube: 32, sargon: 48 }[name] ?? 16);
      const { sp } = player.registers;
      pressBreak(player);
      player.runTo(MOCK_DOS);
      assert.deepEqual([player.registers.sp, player.registers.iff1], [sp, 1]);
      assert.equal(player.text.trim(), "");
      assert.ok(player.trs80.memory.subarray(...OVERLAY).every((byte) => byte === 0x55));
    });
  }

  test(`${model.name}: BREAK restarts BASIC, and a DOS whose memory the cube has borrowed`, () => {
    for (const [system, name] of [["BASIC", "tictactoe"], ["DOS", "cube"]]) {
      const player = loadUnder(system, model, name, 16);
      pressBreak(player);
      player.runTo(0);
      player.run(2000);
      assert.match(player.text, RESTARTED);
    }
  });

  test(`${model.name}: Quit leaves too, and so does SARGON with too little memory`, () => {
    const player = loadUnder("DOS", model, "tictactoe", 16).settle();
    player.keyboard.hold("q");
    player.runTo(MOCK_DOS);

    const small = loadUnder("DOS", model, "sargon", 32);
    small.run(500);
    small.expect("THIS PROGRAM NEEDS 48K").keyboard.hold("Space");
    small.runTo(MOCK_DOS);
  });
}
