// One visit to the page, in a fresh profile. It fails on any error or network request.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { FULL_RUN } from "../support/full_run.js";
import { TIMEOUT_MILLISECONDS, until } from "../support/until.js";
import { IN_FIREFOX, PAGE_URL } from "./browser.js";
import { driver } from "./drivers.js";

const TOUCH = { hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1000, height: 620 } };
export const UPRIGHT = { viewport: { width: 390, height: 700 }, ...TOUCH };
export const SMALL = { viewport: { width: 360, height: 640 }, ...TOUCH };
export const LOW = { viewport: { width: 640, height: 280 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 800, height: 360 }, ...TOUCH };

// Firefox is for the full run.
if (IN_FIREFOX && !FULL_RUN) process.exit(77);

after(() => driver.close());

// Runs in the page: its time goes faster, so that whole games take seconds.
function hurry(speed) {
  const now = performance.now.bind(performance);
  const later = setTimeout;
  performance.now = () => now() * speed;
  window.setTimeout = (action, milliseconds) => later(action, milliseconds / speed);
}

// Runs in the page: keeps all that a screen reader would say.
function listen() {
  window.heard = [];
  addEventListener("DOMContentLoaded", () => {
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.heard.push(...added.map((node) => node.textContent));
    }).observe(document.querySelector("[role=log]"), { childList: true });
  });
}

class Visit {
  #passed = 0;

  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A button of the dialog while that is open, and else of the page: it may close during the wait. */
  choice(name) {
    const scope = this.page.getByRole("dialog").or(this.page.locator("body:not(:has(dialog[open]))"));
    return scope.getByRole("button", { name, exact: true });
  }

  async choose(name) {
    const button = this.choice(name);
    await (this.touch ? button.tap() : button.click());
  }

  /** A row of the dialog, whether it has buttons or a list. */
  async set(name, value) {
    const [group, list] = ["radiogroup", "combobox"].map((role) => this.page.getByRole(role, { name }));
    await group.or(list).waitFor();
    await ((await list.count()) > 0 ? list.selectOption(value) : group.getByRole("radio", { name: value }).check());
  }

  /** Touches or clicks the canvas at a point given in shares of its width and height. */
  async point(across, down) {
    const { x, y, width, height } = await this.page.locator("#screen").boundingBox();
    const place = [x + across * width, y + down * height];
    await (this.touch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
  }

  fingers() {
    return driver.fingers(this.page);
  }

  /** As a phone's keyboard does. In Firefox, Playwright would press a key for each character. */
  async insert(text) {
    if (IN_FIREFOX) await this.page.evaluate((all) => document.execCommand("insertText", false, all), text);
    else await this.page.keyboard.insertText(text);
  }

  cell(name) {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
  }

  async move(from, to) {
    for (const square of [from, to]) await (this.touch ? this.cell(square).tap() : this.cell(square).click());
  }

  /** Waits for the text in the dialog. */
  says(text) {
    return this.page.getByRole("dialog").locator(".prose").getByText(text).waitFor();
  }

  /** The name of what has the focus. */
  focused() {
    return this.page.evaluate(() =>
      document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent.trim());
  }

  async heard() {
    return (await this.page.evaluate(() => window.heard)).join(" ");
  }

  /** Waits for an announcement after the one last waited for, and returns the match. */
  async hear(pattern) {
    const next = async () => pattern.exec((await this.heard()).slice(this.#passed));
    const match = await until(next, async () => `${pattern} in: ${await this.heard()}`);
    this.#passed += match.index + match[0].length;
    return match;
  }

  async isMyMove() {
    const hint = this.page.getByRole("button", { name: "Hint", disabled: false });
    return (await hint.count()) > 0;
  }

  async reload() {
    await this.page.reload();
    this.#passed = 0;
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(`zedcade/${key}`), name);
  }

  /** The texts in the database. */
  storedGames() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("zedcade"));
      const files = await answer(database.transaction("files").objectStore("files").getAll());
      database.close();
      return files.filter(({ name }) => /^games\/\w{8}\.\w+$/.test(name)).map(({ text }) => text);
    });
  }

  async openFile(name, contents) {
    const choosing = this.page.waitForEvent("filechooser");
    if (this.touch) await this.choose("Menu");
    await (this.touch ? this.choose("Open a file") : this.page.getByRole("button", { name: /^Open/ }).first().click());
    await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async download(choice) {
    const downloading = driver.nextDownload(this.page);
    await this.choose(choice);
    return readFileSync(await downloading);
  }

  picture(selector = "#screen") {
    return this.page.locator(selector).evaluate((canvas) => canvas.toDataURL());
  }

  /** The picture once nothing blinks. The page's own timers count, so load cannot fool them. */
  stillPicture() {
    return this.page.locator("#screen").evaluate(async (canvas) => {
      let picture = "";
      for (let unchanged = 0; unchanged < 12; unchanged++) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        if (canvas.toDataURL() !== picture) unchanged = 0;
        picture = canvas.toDataURL();
      }
      return picture;
    });
  }
}

/** A test that opens the page at `hash` on `device`. `prepare(given)` runs in the page before all
 * else. The body can open more tabs. `needs` names what only Chromium's driver has. */
export function visitTest(name, { hash = "", device = DESKTOP, speed = 8, prepare, given, needs }, body) {
  test(name, { skip: IN_FIREFOX && needs && `Firefox cannot be driven to give ${needs}` }, async () => {
    const context = await driver.newContext(device);
    try {
      const complaints = [];
      context.setDefaultTimeout(TIMEOUT_MILLISECONDS);
      await context.addInitScript(hurry, speed);
      await context.addInitScript(listen);
      // Firefox also runs these in a new tab's blank page, which has no storage or clipboard.
      if (prepare) await context.addInitScript(`if (location.protocol === "file:") (${prepare})(${JSON.stringify(given)})`);
      const openTab = async (place) => {
        const page = await driver.newPage(context);
        page.on("console", (message) => complaints.push(message.text()));
        page.on("pageerror", (error) => complaints.push(error.message));
        page.on("request", (request) => {
          if (!request.url().startsWith(PAGE_URL)) complaints.push(`request for ${request.url()}`);
        });
        await page.goto(PAGE_URL + place);
        await page.locator(place ? "main:not(#front):visible" : "#front").waitFor();
        return new Visit(page, device.hasTouch);
      };
      await body(await openTab(hash), openTab);
      assert.deepEqual(complaints, []);
    } finally {
      await context.close();
    }
  });
}
