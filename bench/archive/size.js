// What a large archive costs, on the desktop and in the page: 10,000 stored games against ten.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { readTable } from "../../tests/support/tsv.js";
import { BUILD, launchProfile, PAGE_URL } from "../../tests/web/browser.js";
import { median, time } from "../timing.js";

const SIZES = [10, 10_000];
const ROUNDS = 7;
const SAVES = 100;
const ZEDCADE = join(BUILD, "zedcade");

/** @typedef {Record<string, number>} Figures in milliseconds */

/** As a chess site exports them: a dozen tags, and a clock after each of 60 to 100 plies.
 * @param {number} count */
function makeGames(count) {
  const lines = readTable("sargon/games.tsv").map(({ moves }) => `${moves} *`)
    .filter((line) => line.length > 60 * 5 && line.length < 101 * 5);
  const env = { PATH: `${process.env.PATH}:/usr/games` };
  const games = execFileSync("pgn-extract", ["-s", "--notags", "-w", "9999"], { input: lines.join("\n\n"), env })
    .toString().trim().split("\n\n");
  return Array.from({ length: count }, (_, i) => {
    const tags = {
      Event: "Rated blitz game", Site: `game-${i}`, Date: `2025.0${1 + (i % 9)}.1${i % 10}`,
      White: `white${i}`, Black: `black${i}`, Result: "1-0", WhiteElo: 1500, BlackElo: 1500,
      TimeControl: "300+3", ECO: "A00", Opening: "Any", Termination: "Time forfeit",
    };
    const moves = games[i % games.length].replace(/[a-hKQRBNO]\S+/g, "$& { [%clk 0:04:59] }");
    const heading = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join("");
    return `${heading}\n${moves.replace("*", "1-0")}\n\n`;
  }).join("");
}

/** @param {string} home @param {string} command @param {string[]} words */
function converse(home, command, words) {
  const env = { HOME: home, PATH: process.env.PATH, TERM: "xterm", LANG: "C.UTF-8" };
  const child = spawn(command, words, { env });
  const chunks = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  return {
    /** @param {string} keys @param {RegExp} answer */
    async ask(keys, answer) {
      child.stdin.write(keys);
      for (let heard = ""; !answer.test(heard); ) {
        const { value, done } = await chunks.next();
        assert.ok(!done, `it ended before ${answer}`);
        heard += value;
      }
    },
    /** @param {string} keys */
    async end(keys) {
      child.stdin.end(keys);
      await once(child, "exit");
    },
  };
}

/** @param {string} home @returns {Promise<Figures>} */
async function roundOnDesktop(home) {
  const screen = converse(home, "script", ["-qec", `stty rows 24 cols 80; '${ZEDCADE}' --terminal`, "/dev/null"]);
  const launcher = await time(() => screen.ask("", /Quit/));
  const list = await time(() => screen.ask("\x06", /white\d+/));
  await screen.end("\x11");
  const command = await time(() => execFileSync(ZEDCADE, ["games"], { env: { HOME: home }, maxBuffer: 1e8 }));

  const text = converse(home, ZEDCADE, ["tictactoe", "--players", "2"]);
  await text.ask("1\n2\n", /plays 2/);
  const saves = await time(async () => {
    for (let i = 0; i < SAVES; i++) await text.ask(i % 2 ? "undo\n" : "3\n", /Your move/);
  });
  await text.end("undo\nundo\nundo\n");
  return { launcher, list, "zedcade games": command, "saving a move": saves / SAVES };
}

/** @param {import("playwright-core").BrowserContext} context @returns {Promise<Figures>} */
async function roundInPage(context) {
  const page = await context.newPage();
  await page.goto(PAGE_URL);
  await page.waitForFunction(() => !document.getElementById("front")?.hidden);
  const launcher = await page.evaluate(() => performance.now());
  const figures = await page.evaluate(async (saves) => {
    const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const choose = (label) =>
      /** @type {HTMLElement} */ ([...document.querySelectorAll(".label")].find((each) => each.textContent === label)).click();
    let start = performance.now();
    choose("My games");
    await drawn();
    const list = performance.now() - start;
    const rows = document.querySelectorAll("#menu .row").length;

    const paste = new DataTransfer();
    paste.setData("text", "zedcade record 1\ngame tictactoe\nplayers 2\nmoves 1 2 3\nend");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData: paste }));
    // Other tabs are told once a change is in the database.
    const news = new BroadcastChannel("zedcade");
    start = performance.now();
    for (let i = 0; i < saves; i++) {
      await new Promise((resolve) => {
        news.onmessage = resolve;
        press(i % 2 ? "F3" : "F2");
      });
    }
    return { rows, list, "saving a move": (performance.now() - start) / saves };
  }, SAVES);
  await page.close();
  const { rows, ...times } = figures;
  assert.equal(rows, 8);
  return { launcher, ...times };
}

/** @param {import("playwright-core").BrowserContext} context @param {string} file @param {number} count */
async function addInPage(context, file, count) {
  const page = await context.newPage();
  await page.goto(PAGE_URL);
  await page.locator("#front").waitFor();
  const taken = await time(async () => {
    await page.locator("#chooser").setInputFiles(file);
    await page.getByRole("button", { name: "Add them all" }).click();
    await page.getByRole("dialog").getByText(`Added ${count} games.`).first().waitFor({ timeout: 300_000 });
  });
  await page.close();
  return taken;
}

/** The sizes take turns, so that the machine's moods fall on both.
 * @param {string} title @param {number[]} adding @param {(size: number) => Promise<Figures>} round */
async function report(title, adding, round) {
  /** @type {Figures[][]} */
  const runs = SIZES.map(() => []);
  for (let i = 0; i < ROUNDS; i++) for (const size of SIZES.keys()) runs[size].push(await round(size));
  /** @type {(name: string, figures: number[]) => void} */
  const row = (name, [few, many]) =>
    console.log(name.padEnd(16), ...[few, many, many / few].map((each) => each.toFixed(2).padStart(12)));
  console.log(`\n${title.padEnd(16)}`, ...[...SIZES.map((size) => `${size}, ms`), "ratio"].map((each) => each.padStart(12)));
  row("adding the file", adding);
  for (const name of Object.keys(runs[0][0])) {
    row(name, runs.map((all) => median(all.map((run) => run[name]))));
  }
}

const scratch = mkdtempSync(join(tmpdir(), "zedcade-"));
const browsers = [];
try {
  const files = SIZES.map((size) => join(scratch, `${size}.pgn`));
  const homes = SIZES.map((size) => join(scratch, `home-${size}`));
  const adding = [[], []];
  for (const [i, size] of SIZES.entries()) {
    writeFileSync(files[i], makeGames(size));
    adding[0][i] = await time(() =>
      execFileSync(ZEDCADE, ["games", "add", files[i]], { env: { HOME: homes[i] }, stdio: "pipe" }));
  }
  await report("desktop", adding[0], (i) => roundOnDesktop(homes[i]));

  for (const [i, size] of SIZES.entries()) {
    browsers[i] = await launchProfile(join(scratch, `profile-${size}`));
    adding[1][i] = await addInPage(browsers[i], files[i], size);
  }
  await report("page", adding[1], (i) => roundInPage(browsers[i]));
} finally {
  for (const browser of browsers) await browser.close();
  rmSync(scratch, { recursive: true });
}
