// A TRS-80 on trs80-emulator, with one of the programs. It watches the stack, and keeps a log of
// all that the program asks of its machine, for trs80_replay.c.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { decodeTrs80File } from "trs80-base";
import {
  BasicLevel,
  CassettePlayer,
  CGChip,
  Config,
  Keyboard,
  ModelType,
  RamSize,
  SilentSoundPlayer,
  Trs80,
  Trs80Screen,
} from "trs80-emulator";

export const MODELS = [
  { name: "Model I", type: ModelType.MODEL1, chip: CGChip.ORIGINAL, hertz: 1774080 },
  { name: "Model III", type: ModelType.MODEL3, chip: CGChip.LOWER_CASE, hertz: 2027520 },
];

export const COLUMNS = 64;

const SCREEN = 0x3c00;
const SCREEN_BYTES = 1024;
const ORIGIN = 0x5200;
const RAM = { 16: RamSize.RAM_16_KB, 32: RamSize.RAM_32_KB, 48: RamSize.RAM_48_KB };

// The matrix, by row and then bit.
const KEYS = [
  ..."@abcdefghijklmnopqrstuvwxyz     0123456789:;,-./",
  ...["Enter", "Clear", "Break", "Up", "Down", "Left", "Right", "Space", "Shift"],
];

// What is logged: a letter for each function, the register of its result, and whether the screen
// is compared at its start.
const CALLS = [
  ["_system_wait_key", "k", "a", true],
  ["_system_next_turn", "n", "a", true],
  ["_machine_pause", "p", undefined, true],
  ["_machine_tone", "t", undefined, true],
  ["_system_poll", "o", "a", false],
  ["_machine_entropy", "e", "de", false],
  ["_machine_milliseconds", "m", "de", false],
];

class BlindScreen extends Trs80Screen {
  setConfig() {}
  writeChar() {}
}

/** The library's keyboard delays each event; the keys of `hold` are down at once. */
class PromptKeyboard extends Keyboard {
  #rows = new Uint8Array(8);

  /** @param {string[]} names all that are down from now on */
  hold(...names) {
    this.#rows.fill(0);
    for (const name of names) {
      const place = KEYS.indexOf(name);
      assert.ok(place >= 0, `no key ${name}`);
      this.#rows[place >> 3] |= 1 << (place & 7);
    }
  }

  readKeyboard(address, clock) {
    let keys = super.readKeyboard(address, clock);
    for (let row = 0; row < 8; row++) if (address & (1 << row)) keys |= this.#rows[row];
    return keys;
  }
}

/** @param {string} path of the linker's .noi file */
function readSymbols(path) {
  const lines = readFileSync(path, "latin1").matchAll(/^DEF (\S+) (\S+)/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
}

export class Machine {
  keyboard = new PromptKeyboard();
  deepestStack = 0;
  /** Each call's letter, first argument, result, start and end, and the screen if it shows one. */
  log = [];
  /** @type {{time: number, level: number}[]} each change of the cassette port, unless hurried */
  edges = [];
  /** In a hurry, a delay runs for one period and the time of the others is added. */
  hurry = true;

  #traps = new Array(0x10000).fill(undefined);
  #call;
  #stackTop = 0;

  /**
   * @param {(typeof MODELS)[0]} model
   * @param {string} build the build folder
   * @param {string} name of the game
   */
  constructor(model, build, name, { kilobytes = name === "sargon" ? 48 : 16, cassette } = {}) {
    const config = Config.makeDefault()
      .withModelType(model.type)
      .withBasicLevel(BasicLevel.LEVEL2)
      .withCGChip(model.chip)
      .withRamSize(RAM[kilobytes]);
    Object.assign(this, { model, build, name });
    this.symbols = readSymbols(`${build}/z80-linked/${name}_trs80.noi`);
    this.trs80 = new Trs80(config, new BlindScreen(), this.keyboard,
      cassette ?? new CassettePlayer(), new SilentSoundPlayer());
    this.trs80.reset();
    this.#watchPort();
    this.#setTraps();
  }

  #watchPort() {
    const write = this.trs80.writePort.bind(this.trs80);
    this.trs80.writePort = (address, level) => {
      const isOurs = this.registers.pc >= ORIGIN;
      assert.ok(!isOurs || ((address & 0xff) === 0xff && level <= 2), "only the sound may be set");
      if (!isOurs) write(address, level);
      else if (!this.hurry && level !== (this.edges.at(-1)?.level ?? 0)) {
        this.edges.push({ time: this.milliseconds, level });
      }
    };
  }

  #setTraps() {
    this.trap("_main", () => (this.#stackTop = this.registers.sp + 2));
    for (const delay of ["_trs80_rest", "_trs80_sound"]) {
      this.trap(delay, () => {
        if (!this.hurry || this.registers.de < 2) return;
        this.trs80.tStateCount += (this.registers.de - 1) * this.registers.hl;
        this.registers.de = 1;
      });
    }
    for (const [symbol, letter, register, shows] of CALLS) {
      this.trap(symbol, () => {
        const { a, sp } = this.registers;
        const entry = { letter, start: this.milliseconds, argument: a, result: 0 };
        if (shows) entry.screen = this.screen;
        this.log.push(entry);
        this.#call = { entry, register, end: this.word(sp) };
      });
    }
  }

  /** Calls `act` whenever the program is about to run that function, if it has it. */
  trap(symbol, act) {
    if (symbol in this.symbols) this.#traps[this.symbols[symbol]] = act;
  }

  /** Has the emulator load the .cmd, and runs to its first instruction. */
  load() {
    const bytes = readFileSync(`${this.build}/z80/${this.name}.cmd`);
    this.trs80.runTrs80File(decodeTrs80File(new Uint8Array(bytes), "game.cmd"));
    this.runTo(ORIGIN);
    return this;
  }

  get registers() {
    return this.trs80.z80.regs;
  }

  get milliseconds() {
    return (this.trs80.tStateCount * 1000) / this.model.hertz;
  }

  get screen() {
    return Buffer.from(this.trs80.memory.subarray(SCREEN, SCREEN + SCREEN_BYTES));
  }

  get text() {
    return this.screen.toString("latin1");
  }

  /** The entry in the log of the call that is running, if any. */
  get running() {
    return this.#call?.entry;
  }

  word(address) {
    return this.trs80.memory[address] | (this.trs80.memory[address + 1] << 8);
  }

  // The ROM times the tape with DJNZ to itself, which need not be run to be counted.
  #stepRom(registers) {
    if (registers.b > 1 && this.word(registers.pc) === 0xfe10) {
      this.trs80.tStateCount += 13 * (registers.b - 1);
      registers.b = 1;
    }
    this.trs80.step();
  }

  // The programs take no interrupts, so the processor alone will do.
  #step(registers) {
    if (registers.pc < ORIGIN) return this.#stepRom(registers);
    this.#traps[registers.pc]?.();
    this.trs80.z80.step();
    const depth = this.#stackTop - registers.sp;
    if (depth > this.deepestStack) this.deepestStack = depth;
    if (registers.pc === this.symbols.trs80_return) this.#stackTop = 0;
    if (this.#call !== undefined && registers.pc === this.#call.end) {
      const { entry, register } = this.#call;
      entry.result = register ? registers[register] : 0;
      entry.end = this.milliseconds;
      this.#call = undefined;
    }
  }

  run(milliseconds) {
    const { registers, trs80 } = this;
    const end = trs80.tStateCount + (milliseconds * this.model.hertz) / 1000;
    while (trs80.tStateCount < end) this.#step(registers);
  }

  /** Runs at least one instruction, and on to the address. */
  runTo(address, milliseconds = 1000) {
    const { registers, trs80 } = this;
    const end = trs80.tStateCount + (milliseconds * this.model.hertz) / 1000;
    do {
      this.#step(registers);
      if (trs80.tStateCount > end) throw new Error(`never reached ${address.toString(16)}`);
    } while (registers.pc !== address);
  }

  /** Gives the native build the same answers. It must ask the same, and show the same screens. */
  checkAgainstNative(context) {
    const input = this.log.map(({ letter, result }) => `${letter} ${result}\n`).join("");
    const program = `${this.build}/tests/z80/trs80_replay_${this.name}`;
    const native = execFileSync(program, { input, maxBuffer: 1 << 28 });
    const screens = this.log.flatMap(({ screen }) => screen ?? []);
    assert.equal(native.length, screens.length * SCREEN_BYTES);
    screens.forEach((screen, i) => {
      const expected = native.subarray(i * SCREEN_BYTES, (i + 1) * SCREEN_BYTES);
      if (!screen.equals(expected)) assert.deepEqual(rowsOf(screen), rowsOf(expected));
    });

    context.diagnostic(`${screens.length} screens, stack ${this.deepestStack} bytes`);
    const { stack_borrowed: borrowed, stack_reserve: reserve } = this.symbols;
    assert.ok(this.deepestStack > 0 && this.deepestStack <= (borrowed ?? reserve));
  }
}

export const rowsOf = (screen) => screen.toString("latin1").match(/[^]{64}/g);
