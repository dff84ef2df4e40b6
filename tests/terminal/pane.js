// Zedcade under a shell in a tmux of its own, with a scratch home.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { until } from "../support/until.js";

export const ZEDCADE = resolve(process.env.ZEDCADE ?? "build/zedcade");

class Pane {
  home = mkdtempSync(join(tmpdir(), "zedcade-"));

  tmux(...words) {
    const env = { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8", PS1: "ready> " };
    return execFileSync("tmux", ["-u", "-S", join(this.home, "socket"), ...words],
      { encoding: "utf8", env, cwd: this.home, stdio: "pipe" });
  }

  async start(options, environment) {
    writeFileSync(join(this.home, ".tmux.conf"),
      "set -g status off\nset -s set-clipboard on\nset -s default-terminal tmux-256color\n");
    // The shell is dash, which leaves the terminal's modes as it finds them.
    this.tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-i");
    this.tmux("pipe-pane", `cat >> '${join(this.home, "output")}'`);
    await this.see(/ready>/);
    this.type(`stty -g > before; ${environment} sh -c 'echo $$ > pid; exec "$0" "$@"' `);
    this.type(`'${ZEDCADE}' ${options}; echo "status $?"\n`);
    await this.see(/F1 +Help/);
  }

  get pid() {
    return Number(this.read("pid"));
  }

  read(name) {
    return readFileSync(join(this.home, name), "utf8");
  }

  storedGames() {
    const folder = ".local/share/zedcade/games";
    return readdirSync(join(this.home, folder)).map((name) => this.read(join(folder, name)));
  }

  /** As a terminal does it: with marks round it, and returns for line ends. */
  paste(text) {
    writeFileSync(join(this.home, "pasted"), text);
    this.tmux("load-buffer", join(this.home, "pasted"));
    this.tmux("paste-buffer", "-p");
  }

  /** Keys by tmux's names for them. */
  press(...keys) {
    this.tmux("send-keys", ...keys);
  }

  /** Bytes as they are, so also what another terminal would send. */
  type(text) {
    this.tmux("send-keys", "-H", ...[...Buffer.from(text)].map((byte) => byte.toString(16)));
  }

  resize(columns, rows) {
    this.tmux("resize-window", "-x", String(columns), "-y", String(rows));
  }

  screen() {
    return this.tmux("capture-pane", "-p");
  }

  see(pattern) {
    return until(() => pattern.exec(this.screen()), () => `${pattern} in:\n${this.screen()}`);
  }

  /** Clicks where `pattern` begins. */
  async click(pattern) {
    const { input, index } = await this.see(pattern);
    const rows = input.slice(0, index).split("\n");
    const place = `${[...rows.at(-1)].length + 1};${rows.length}`;
    this.type(`\x1b[<0;${place}M\x1b[<0;${place}m`);
  }

  close() {
    try {
      this.tmux("kill-server");
    } catch {
      // The test has done so itself.
    }
  }
}

export function isRunning(pid) {
  const state = execFileSync("sh", ["-c", `ps -o stat= -p ${pid} || true`], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(state);
}

/** A test of `zedcade` with `options`, and with the shell's assignments in `environment`. */
export function paneTest(name, { options = "", environment = "" }, body) {
  test(name, async () => {
    const pane = new Pane();
    try {
      await pane.start(options, environment);
      await body(pane);
    } finally {
      pane.close();
      if (existsSync(join(pane.home, "pid"))) await until(() => !isRunning(pane.pid));
      rmSync(pane.home, { recursive: true, maxRetries: 5 });
    }
  });
}
