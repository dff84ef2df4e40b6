// A UCI engine as a child process, and Stockfish as the referee, so that no rule of chess in these
// measurements comes from the program being measured.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { clearTimeout, setTimeout } from "node:timers";

const TIMEOUT_MS = 60_000;
const MATE = 30_000; // in centipawns

export class Engine {
  #program;
  #child;
  #lines;
  #fault = "ended unexpectedly";

  /** @param {string} program */
  constructor(program) {
    this.#program = program;
    this.#child = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
    this.#child.on("error", (/** @type {NodeJS.ErrnoException} */ { code }) => {
      this.#fault = `could not be started: ${code}`;
    });
    this.#child.stdin.on("error", () => {}); // ask() meets the end of its output and says so
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  /**
   * Sends commands, and gives the lines that come back, up to the first that starts with `last`.
   * @param {string[]} commands
   * @param {string} last
   * @param {number} [thinkingMs] how long the commands allow it to think
   */
  async ask(commands, last, thinkingMs = 0) {
    const timer = setTimeout(() => {
      this.#fault = `did not answer '${commands.at(-1)}'`;
      this.#child.kill("SIGKILL");
    }, TIMEOUT_MS + thinkingMs);
    this.#child.stdin.write(`${commands.join("\n")}\n`);
    const answer = [];
    while (!answer.at(-1)?.startsWith(last)) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error(`${this.#program} ${this.#fault}`);
      answer.push(value);
    }
    clearTimeout(timer);
    return answer;
  }

  /** @param {Record<string, string | number | boolean>} options */
  async start(options) {
    await this.ask(["uci"], "uciok");
    const settings = Object.entries(options).map(
      ([name, to]) => `setoption name ${name} value ${to}`,
    );
    await this.ask([...settings, "isready"], "readyok");
    return this;
  }

  get processId() {
    return this.#child.pid;
  }

  async newGame() {
    await this.ask(["ucinewgame", "isready"], "readyok");
  }

  /**
   * @param {string} position what follows `position` in UCI
   * @param {number} milliseconds
   */
  async bestMove(position, milliseconds) {
    const commands = [`position ${position}`, `go movetime ${milliseconds}`];
    return (await this.ask(commands, "bestmove", milliseconds)).at(-1).split(" ")[1];
  }

  /**
   * The move, and the last score and `wdl` that were given, for the side to move.
   * @param {string} position what follows `position` in UCI
   * @param {string} go the whole command
   * @param {boolean} [afresh] whether to forget earlier searches first
   */
  async think(position, go, afresh = false) {
    const commands = [...(afresh ? ["ucinewgame"] : []), `position ${position}`, go];
    const lines = await this.ask(commands, "bestmove");
    const scores = lines.map((line) => / score (cp|mate) (-?\d+)/.exec(line));
    const last = scores.findLast(Boolean);
    const [, unit, number] = last ?? [];
    const centipawns = unit === "mate" ? (Number(number) > 0 ? MATE : -MATE) : Number(number);
    const wdl = / wdl (\d+) (\d+) (\d+)/.exec(last?.input)?.slice(1).map(Number);
    return { move: lines.at(-1).split(" ")[1], centipawns, isMate: unit === "mate", wdl };
  }

  quit() {
    this.#child.stdin.end("quit\n");
  }
}

export class Stockfish extends Engine {
  constructor() {
    super("stockfish");
  }

  /**
   * @param {string} position what follows `position` in UCI
   * @returns {Promise<{ fen: string, inCheck: boolean, moves: string[] }>}
   */
  async inspect(position) {
    const lines = await this.ask([`position ${position}`, "d", "go perft 1"], "Nodes searched");
    const field = (name) => lines.find((line) => line.startsWith(name)).slice(name.length).trim();
    return {
      fen: field("Fen:"),
      inCheck: field("Checkers:") !== "",
      moves: lines.flatMap((line) => /^(\w{4,5}): 1$/.exec(line)?.[1] ?? []),
    };
  }

  /**
   * The best moves, as many as MultiPV asks for, best first. Mates are left out.
   * @param {string} position what follows `position` in UCI
   * @param {number} depth
   * @returns {Promise<{ move: string, centipawns: number }[]>}
   */
  async rank(position, depth) {
    const lines = await this.ask([`position ${position}`, `go depth ${depth}`], "bestmove");
    return lines
      .map((line) => /^info depth (\d+) .* score cp (-?\d+) .* pv (\w+)/.exec(line))
      .filter((found) => Number(found?.[1]) === depth)
      .map((found) => ({ move: found[3], centipawns: Number(found[2]) }));
  }
}

/**
 * The part of a FEN by which two positions are the same.
 * @param {string} fen
 */
export function withoutCounters(fen) {
  return fen.split(" ").slice(0, 4).join(" ");
}
