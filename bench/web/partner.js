// How long a player waits in Chromium: for the strongest rated opponents, and for a review. The
// review is also timed natively, on every core.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { readTable } from "../../tests/support/tsv.js";
import { BUILD, launchBrowser, PAGE_URL } from "../../tests/web/browser.js";
import { time } from "../timing.js";

const GAMES = 5;
const PLIES = 80;

// Between weak players, since an error takes far longer to review than a fair move.
const games = readTable("sargon/games.tsv").map(({ moves }) => moves.split(" "))
  .filter((moves) => moves.length > PLIES).slice(0, GAMES).map((moves) => moves.slice(0, PLIES));

/** @param {() => unknown} action */
async function secondsFor(action) {
  return (await time(action)) / 1000;
}

/** A fresh profile with the text pasted into Today, and then the action, which is timed.
 * @param {import("playwright-core").Browser} browser @param {string} text
 * @param {(page: import("playwright-core").Page) => Promise<unknown>} action */
async function timeInPage(browser, text, action) {
  const page = await browser.newPage();
  await page.goto(PAGE_URL);
  await page.getByRole("button", { name: "Paste a game" }).click();
  await page.getByRole("dialog").getByRole("textbox").focus();
  await page.keyboard.insertText(`${text}\n\n`);
  await page.locator("#table").waitFor();
  const seconds = await secondsFor(() => action(page));
  await page.close();
  return seconds;
}

/** @param {import("playwright-core").Page} page @param {string} words */
function hear(page, words) {
  return page.waitForFunction((sought) => document.querySelector("[role=log]")?.textContent?.includes(sought), words, { timeout: 0 });
}

/** @param {string} what @param {number[]} seconds @param {number} limit */
function report(what, seconds, limit) {
  const [mean, worst] = [seconds.reduce((sum, each) => sum + each) / seconds.length, Math.max(...seconds)];
  console.log(what.padEnd(36), ...[mean, worst, worst / limit].map((figure) => figure.toFixed(2).padStart(8)));
}

const browser = await launchBrowser();
try {
  console.log("seconds".padEnd(36), "    mean", "   worst", "of limit");
  for (const elo of [2400, 3000]) {
    const seconds = [];
    for (const moves of games) {
      for (const plies of [24, 40]) {
        const pgn = `[ZedcadeElo "${elo}"]\n[ZedcadePlayer "black"]\n${moves.slice(0, plies).join(" ")} *`;
        seconds.push(await timeInPage(browser, pgn, (page) => hear(page, "SARGON plays")));
      }
    }
    report(`the page answers at --elo ${elo}`, seconds, 2);
  }
  const [inPage, natively] = [[], []];
  for (const moves of games) {
    const pgn = `${moves.join(" ")} 1-0`;
    natively.push(await secondsFor(() => execFileSync(join(BUILD, "sargon"), ["review", "-"], { input: pgn, stdio: "pipe" })));
    inPage.push(await timeInPage(browser, pgn, async (page) => {
      await page.getByRole("button", { name: "Menu" }).click();
      await page.getByRole("dialog").getByRole("button", { name: "Review" }).click();
      await hear(page, "accuracy");
    }));
  }
  report("the page reviews 40 moves", inPage, 30);
  report("sargon review does", natively, 10);
} finally {
  await browser.close();
}
