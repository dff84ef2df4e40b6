// The TRS-80's tapes, and their sound: node trs80_tape_test.js BUILD_FOLDER
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { decodeSystemProgram, decodeTrs80File } from "trs80-base";
import { CassettePlayer } from "trs80-emulator";

import { FULL_RUN } from "../support/full_run.js";
import { Machine, MODELS } from "./rig/trs80.js";

const [build] = process.argv.slice(2);
const cas2wav = `${build}/z80-linked/cas2wav`;
const work = mkdtempSync(`${tmpdir()}/zedcade-tape-`);
after(() => rmSync(work, { recursive: true }));

const GAMES = {
  invaders: { title: "INVADE", words: "PRESS SPACE TO START" },
  tictactoe: { title: "TICTAC", words: "0. START" },
  cube: { title: "CUBE", words: "PRESS ANY KEY" },
  sargon: { title: "SARGON", words: "WELCOME TO" },
};

class Recording extends CassettePlayer {
  #next = 44;

  constructor(wav) {
    super();
    assert.equal(wav.toString("latin1", 0, 4) + wav.toString("latin1", 8, 16), "RIFFWAVEfmt ");
    for (const place of [4, 40]) assert.equal(wav.readUInt32LE(place), wav.length - place - 4);
    assert.deepEqual([20, 22, 32, 34].map((place) => wav.readUInt16LE(place)), [1, 1, 1, 8]);
    this.samplesPerSecond = wav.readUInt32LE(24);
    this.wav = wav;
  }

  get hasEnded() {
    return this.#next >= this.wav.length;
  }

  readSample() {
    return ((this.wav[this.#next++] ?? 128) - 128) / 128;
  }
}

for (const model of MODELS) {
  for (const name of FULL_RUN ? Object.keys(GAMES) : ["invaders"]) {
    test(`${model.name}: the ROM loads ${name} from its WAV`, (context) => {
      execFileSync(cas2wav, [`${build}/z80/${name}.cas`, `${work}/tape.wav`]);
      const cassette = new Recording(readFileSync(`${work}/tape.wav`));
      const machine = new Machine(model, build, name, { cassette });
      // Small letters are the keys without Shift, which the machine takes as capitals.
      const title = `${GAMES[name].title.toLowerCase()}\n`;
      for (const answer of [...(model === MODELS[1] ? ["l"] : []), "\n", "system\n", title]) {
        machine.run(2000);
        machine.keyboard.simulateKeyboardText(answer);
      }
      while (machine.text.split("*?").length < 3) {
        assert.ok(!cassette.hasEnded, "the tape did not load");
        machine.run(1000);
      }
      context.diagnostic(`${Math.round(cassette.wav.length / cassette.samplesPerSecond)} s`);
      machine.keyboard.simulateKeyboardText("/\n");
      machine.run(1500);
      assert.ok(machine.text.includes(GAMES[name].words));
    });
  }
}

for (const [name, { title }] of Object.entries(GAMES)) {
  test(`the tape of ${name} holds the same program as the disk file`, () => {
    const read = (extension) => new Uint8Array(readFileSync(`${build}/z80/${name}.${extension}`));
    const tape = read("cas");
    const sync = tape.findIndex((byte) => byte !== 0);
    assert.deepEqual([sync, tape[sync]], [255, 0xa5]);
    const program = decodeSystemProgram(tape.subarray(sync + 1));
    assert.equal(program.error, undefined);
    assert.equal(program.filename, title);
    assert.ok(program.chunks.every((chunk) => chunk.isChecksumValid()));

    const disk = decodeTrs80File(read("cmd"), "a.cmd");
    const size = name === "sargon" ? 0x10000 : 0x8000;
    const [fromTape, fromDisk] = [new Uint8Array(size), new Uint8Array(size)];
    for (const chunk of program.chunks) fromTape.set(chunk.data, chunk.loadAddress);
    for (const { loadData, address } of disk.chunks) if (loadData) fromDisk.set(loadData, address);
    assert.deepEqual(fromTape, fromDisk);
    assert.deepEqual([program.entryPointAddress, disk.entryPointAddress], [0x5200, 0x5200]);
  });
}

test("cas2wav refuses what is no tape, and writes nothing", () => {
  for (const [path, cause] of [
    [`${build}/z80/cube.cmd`, /cube.cmd: not a tape of 500 baud/],
    [`${work}/missing.cas`, /missing.cas: No such file/],
  ]) {
    const { status, stderr } = spawnSync(cas2wav, [path, `${work}/refused.wav`]);
    assert.equal(status, 1);
    assert.match(`${stderr}`, cause);
    assert.ok(!existsSync(`${work}/refused.wav`));
  }
});
