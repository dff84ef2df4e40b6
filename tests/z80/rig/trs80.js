// A TRS-80 with 16K, on trs80-emulator, that runs invaders.cmd a turn at a time.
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

export const KEY = { BREAK: 0x04, LEFT: 0x20, RIGHT: 0x40, SPACE: 0x80 };

const SCREEN = 0x3c00;
const SCREEN_BYTES = 1024;
const ARROW_ROW = 0x40;

class BlindScreen extends Trs80Screen {
  setConfig() {}
  writeChar() {}
}

/** The library's keyboard delays each event; this one's arrow row follows `down` at once. */
class PromptKeyboard extends Keyboard {
  down = 0;

  readKeyboard(address, clock) {
    return super.readKeyboard(address, clock) | (address & ARROW_ROW ? this.down : 0);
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

  /**
   * @param {(typeof MODELS)[0]} model
   * @param {string} build the build folder
   */
  constructor(model, build, cassette = new CassettePlayer()) {
    const config = Config.makeDefault()
      .withModelType(model.type)
      .withBasicLevel(BasicLevel.LEVEL2)
      .withCGChip(model.chip)
      .withRamSize(RamSize.RAM_16_KB);
    this.model = model;
    this.build = build;
    this.symbols = readSymbols(`${build}/z80-linked/invaders_trs80.noi`);
    this.trs80 = new Trs80(config, new BlindScreen(), this.keyboard, cassette,
      new SilentSoundPlayer());
    this.trs80.reset();
  }

  /** Loads the .cmd and runs to its first turn. */
  start() {
    const bytes = readFileSync(`${this.build}/z80/invaders.cmd`);
    this.trs80.runTrs80File(decodeTrs80File(new Uint8Array(bytes), "invaders.cmd"));
    this.runTo(this.symbols._main);
    this.runTo(this.symbols._machine_next_turn);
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

  run(milliseconds) {
    for (const end = this.milliseconds + milliseconds; this.milliseconds < end; ) this.trs80.step();
  }

  /** Runs at least one instruction, and on to the address. */
  runTo(address, milliseconds = 1000) {
    const end = this.trs80.tStateCount + (milliseconds * this.model.hertz) / 1000;
    do {
      this.trs80.step();
      if (this.registers.pc >= this.symbols.s__CODE) {
        this.deepestStack = Math.max(this.deepestStack, this.#stackDepth());
      }
      if (this.trs80.tStateCount > end) throw new Error(`never reached ${address.toString(16)}`);
    } while (this.registers.pc !== address);
  }

  #stackDepth() {
    const started = this.registers.sp > this.symbols.s__DATA;
    return started ? this.symbols.stack_top - this.registers.sp : 0;
  }

  #returnAddress() {
    const { memory } = this.trs80;
    return memory[this.registers.sp] | (memory[this.registers.sp + 1] << 8);
  }

  /** At a function's first instruction: runs it, and gives the word that it returns. */
  finishCall() {
    this.runTo(this.#returnAddress());
    return this.registers.de;
  }

  /**
   * Runs to the end of this turn's delay. In a hurry it times one step of the loop and adds the
   * time of the others without running them, so that a long game is quick to emulate.
   * @param {boolean} hurry
   */
  waitOut(hurry) {
    this.runTo(this.symbols._trs80_watch_keys);
    const end = this.#returnAddress();
    if (hurry) {
      this.trs80.step();
      const before = this.trs80.tStateCount;
      this.runTo(this.registers.pc);
      this.trs80.tStateCount += (this.trs80.tStateCount - before) * (this.registers.hl - 1);
      this.registers.hl = 1;
    }
    this.runTo(end);
  }
}
