// Runs the real zedcade, each test in a home of its own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as nodeTest } from "node:test";
import { fileURLToPath } from "node:url";

import { FULL_RUN } from "../support/full_run.js";

export const PROGRAM = process.env.ZEDCADE ?? "";
export const DATA = fileURLToPath(new URL("../data", import.meta.url));
export const WIN = "2\n6\n3\n9\n"; // at tic-tac-toe, level 1

const TIMEOUT_MS = FULL_RUN ? 800_000 : 120_000;

/** @param {string} typed commands, separated by semicolons */
export const lines = (typed) => `${typed.replace(/; */g, "\n")}\n`;

/** @param {string} text */
const words = (text) => text.match(/'[^']*'|\S+/g)?.map((word) => word.replace(/'/g, "")) ?? [];

class Home {
  path = mkdtempSync(join(tmpdir(), "zedcade-"));
  /** @type {NodeJS.ProcessEnv} */
  env = { PATH: process.env.PATH, HOME: this.path, LC_ALL: "C.UTF-8", ZEDCADE: PROGRAM };
  /** @type {import("node:child_process").ChildProcess[]} */
  children = [];

  /** @param {string} name */
  stored(name) {
    return join(this.path, ".local/share/zedcade", name);
  }

  /** The rows of `zedcade games`. */
  games(options = "") {
    const { status, out, err } = this.run(`games ${options}`);
    if (status !== 0) throw new Error(`games ${options}: ${err}`);
    return out.split("\n").slice(0, -1).map((line) => {
      const [id, date, game, result, players, moves] = line.split("\t");
      const path = this.stored(`games/${id}.${game === "sargon" ? "pgn" : "txt"}`);
      return { id, date, game, result, players, moves: Number(moves), path };
    });
  }

  /** @param {string} program @param {string[]} args @param {string | Buffer} input */
  #run(program, args, input) {
    const options = { cwd: this.path, env: this.env, input, timeout: TIMEOUT_MS, maxBuffer: 1e8 };
    const { status, signal, stdout, stderr, error } = spawnSync(program, args, options);
    if (!stdout || error?.code === "ETIMEDOUT") throw error;
    if (signal && program === PROGRAM) throw new Error(`${args.join(" ")}: ended by ${signal}`);
    return { status, out: stdout.toString(), err: stderr.toString() };
  }

  /** @param {string} commandLine @param {string | Buffer} input */
  run(commandLine, input = "") {
    return this.#run(PROGRAM, words(commandLine), input);
  }

  /** For what takes a shell; there, the program is "$ZEDCADE". @param {string} script */
  shell(script, input = "") {
    return this.#run("bash", ["-o", "pipefail", "-c", script], input);
  }

  /** Starts a conversation. @param {string} commandLine */
  start(commandLine) {
    return this.#converse(PROGRAM, words(commandLine));
  }

  /** The same on a pseudo-terminal. @param {string} commandLine */
  startOnTerminal(commandLine) {
    return this.#converse("script", ["-qec", `exec "$ZEDCADE" ${commandLine}`, "/dev/null"]);
  }

  /** @param {string} program @param {string[]} args */
  #converse(program, args) {
    const child = spawn(program, args, { cwd: this.path, env: this.env });
    this.children.push(child);
    const closed = once(child, "close");
    const chunks = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
    let unread = "";
    let errors = "";
    child.stderr.on("data", (chunk) => (errors += chunk));
    child.stdin.on("error", () => {}); // a child that was killed reads no more
    return {
      /** @param {string} line */
      send: (line) => child.stdin.write(`${line}\n`),
      /** Reads to the end of a match, and returns all up to there. @param {RegExp} pattern */
      async until(pattern) {
        let match;
        while (!(match = pattern.exec(unread))) {
          const chunk = await chunks.next();
          if (chunk.done) throw new Error(`the output ended before ${pattern}: ${unread}`);
          unread += chunk.value;
        }
        const read = unread.slice(0, match.index + match[0].length);
        unread = unread.slice(read.length);
        return read;
      },
      pid: child.pid,
      errors: () => errors,
      interrupt: () => child.kill("SIGINT"),
      async kill() {
        child.kill("SIGKILL");
        child.stdout.destroy();
        await closed;
      },
    };
  }
}

/** @param {string} name @param {(home: Home) => unknown} body */
export function test(name, body) {
  nodeTest(name, { timeout: TIMEOUT_MS }, async () => {
    const home = new Home();
    try {
      await body(home);
    } finally {
      for (const child of home.children) child.kill("SIGKILL");
      rmSync(home.path, { recursive: true, force: true });
    }
  });
}
