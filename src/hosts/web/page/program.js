// Runs the C program, which believes that it can block. When it waits, Asyncify unwinds its stack
// into memory and the browser has its turn; an input or a timer winds the stack up again.

/** @typedef {import("./types.js").Input} Input */

const FOREVER = -1;
const WASM_PAGE = 65536;
const SAVED_STACK_BYTES = 1 << 20;
// The longest that a search keeps the browser from drawing and listening.
const SLICE_MILLISECONDS = 12;
// What the program asks for between two frames of a motion.
const FRAME_MILLISECONDS = 16;

export class Program {
  /** Whether it would draw again as soon as the display can show that. */
  moving = false;
  /** @type {Record<string, (...numbers: number[]) => number>} */
  #exports = {};
  #memory = new WebAssembly.Memory({ initial: 0 });
  #engineMemory = 0;
  #handedOver = 0;
  #placeLength = 0;
  #savedStack = 0;
  /** @type {"running" | "waiting" | "rewinding"} */
  #state = "running";
  /** @type {Input[]} */
  #inputs = [];
  #timer = 0;
  #frameRequest = 0;
  #sliceEnd = 0;
  // Unlike a timer, a message comes back with no least delay.
  #breath = new MessageChannel();
  /** @type {number | null} */
  #frozenAt = null;
  #timeFrozen = 0;
  // The clock also seeds the games, so it must not start from the same number each time.
  #epoch = Date.now();

  /** @param {WebAssembly.Module} module @param {WebAssembly.ModuleImports} services */
  async load(module, services) {
    const env = {
      ...services,
      page_wait: this.#wait.bind(this),
      page_reserve: this.#reserve.bind(this),
      page_milliseconds: () =>
        this.#epoch + (this.#frozenAt ?? performance.now()) - this.#timeFrozen,
    };
    const { memory, ...functions } = (await WebAssembly.instantiate(module, { env })).exports;
    this.#memory = /** @type {WebAssembly.Memory} */ (memory);
    this.#exports = /** @type {Record<string, () => number>} */ (functions);
    this.#engineMemory = this.#reserve(this.#exports.web_engine_size());
    this.#savedStack = this.#reserve(SAVED_STACK_BYTES);
    if (!this.#engineMemory || !this.#savedStack) throw new Error("out of memory");
    this.#breath.port1.onmessage = () => this.#resume();
  }

  get fileLimit() {
    return this.#exports.web_file_limit();
  }

  /** @param {number} address @param {number} [length] */
  bytes(address, length) {
    return new Uint8Array(/** @type {ArrayBuffer} */ (this.#memory.buffer), address, length);
  }

  /** @param {number} address */
  words(address) {
    return new Uint32Array(this.#memory.buffer, address);
  }

  /** @param {number} address @param {number} count */
  doubles(address, count) {
    return new Float64Array(this.#memory.buffer, address, count);
  }

  /** For a function of the program's that does not wait.
   * @param {string} name @param {number[]} numbers */
  call(name, ...numbers) {
    return this.#exports[name](...numbers);
  }

  /** @param {number} address @param {number} [length] else up to a zero */
  text(address, length = this.bytes(address).indexOf(0)) {
    return new TextDecoder().decode(this.bytes(address, length));
  }

  /** @param {string} place where this tab last was */
  start(place) {
    this.#placeLength = this.#handOver(new TextEncoder().encode(place));
    this.#run();
  }

  /** @param {ArrayLike<number>} bytes @returns {number} their length, or too long for the program */
  #handOver(bytes) {
    const address = this.#exports.web_resize(this.#handedOver, bytes.length + 1);
    if (address === 0) return this.fileLimit + 1;
    this.#handedOver = address;
    this.bytes(address).set(bytes);
    return bytes.length;
  }

  #run() {
    this.#sliceEnd = performance.now() + SLICE_MILLISECONDS;
    this.#exports.web_play(this.#engineMemory, this.#handedOver, this.#placeLength);
    this.#exports.asyncify_stop_unwind();
    this.#state = "waiting";
    if (this.#inputs.length > 0) this.#breath.port2.postMessage(null);
  }

  /** The program has it before this returns, unless the program itself caused it.
   * @param {Input} input */
  send(input) {
    this.#inputs.push(input);
    this.#resume();
  }

  /** While frozen, the program's clock stands still and only an input wakes it.
   * @param {boolean} frozen */
  freeze(frozen) {
    if (this.#frozenAt !== null) this.#timeFrozen += performance.now() - this.#frozenAt;
    this.#frozenAt = frozen ? performance.now() : null;
    if (!frozen) this.#resume();
  }

  /** @param {number} size @returns {number} an address, or 0 */
  #reserve(size) {
    try {
      return this.#memory.grow(Math.ceil(size / WASM_PAGE)) * WASM_PAGE;
    } catch {
      return 0;
    }
  }

  #resume() {
    if (this.#state !== "waiting") return;
    if (this.#frozenAt !== null && this.#inputs.length === 0) return;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frameRequest);
    this.#state = "rewinding";
    this.#exports.asyncify_start_rewind(this.#savedStack);
    this.#run();
  }

  /** @param {number} milliseconds @param {number} address of a PageInput */
  #wait(milliseconds, address) {
    if (this.#state === "rewinding") {
      this.#exports.asyncify_stop_rewind();
      this.#state = "running";
      return this.#deliver(address);
    }
    if (this.#inputs.length > 0) return this.#deliver(address);
    if (milliseconds === 0 && performance.now() < this.#sliceEnd) return false;

    if (milliseconds === 0) this.#breath.port2.postMessage(null);
    else if (this.moving && milliseconds === FRAME_MILLISECONDS) this.#awaitDisplay();
    else if (milliseconds !== FOREVER) this.#timer = setTimeout(() => this.#resume(), milliseconds);
    const room = [this.#savedStack + 8, this.#savedStack + SAVED_STACK_BYTES];
    new Int32Array(this.#memory.buffer, this.#savedStack).set(room);
    this.#exports.asyncify_start_unwind(this.#savedStack);
    return false;
  }

  // A display that has stopped asking for frames must not stop the game.
  #awaitDisplay() {
    this.#frameRequest = requestAnimationFrame(() => this.#resume());
    this.#timer = setTimeout(() => this.#resume(), 2 * FRAME_MILLISECONDS);
  }

  /** @param {number} address */
  #deliver(address) {
    const input = this.#inputs.shift();
    if (input === undefined) return false;
    const { kind, code = 0, x = 0, y = 0, distance = 0, bytes = [] } = input;
    const flags = [input.released, input.repeated, input.finger, input.onBoard].map((flag) => (flag ? 1 : 0));
    const length = this.#handOver(bytes);
    this.words(address).set([kind, code, ...flags, this.#handedOver, length]);
    this.doubles(address + 32, 3).set([x, y, distance]);
    return true;
  }
}
