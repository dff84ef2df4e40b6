// One visit to the page, in a fresh profile. It fails on any error or network request.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { until } from "../support/until.js";
import { launchBrowser, PAGE_URL } from "./browser.js";

const TOUCH = { hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1000, height: 620 } };
export const UPRIGHT = { viewport: { width: 390, height: 700 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 800, height: 360 }, ...TOUCH };

const browser = await launchBrowser();
after(() => browser.close());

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

  /** A button of the dialog if that is open, and else of the page. */
  async choose(name) {
    const dialog = this.page.getByRole("dialog");
    const scope = (await dialog.count()) > 0 ? dialog : this.page;
    const button = scope.getByRole("button", { name, exact: true });
    await (this.touch ? button.tap() : button.click());
  }

  /** Touches or clicks the canvas at a point given in shares of its width and height. */
  async point(across, down) {
    const { x, y, width, height } = await this.page.locator("#screen").boundingBox();
    const place = [x + across * width, y + down * height];
    await (this.touch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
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
    const hint = this.page.locator("#bar button:enabled", { hasText: "Hint" });
    return (await hint.count()) > 0;
  }

  async reload() {
    await this.page.reload();
    this.#passed = 0;
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(`zedcade/${key}`), name);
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

/** A test that opens the page at `hash` on `device`. `prepare` runs in the page before all else. */
export function visitTest(name, { hash = "", device = DESKTOP, speed = 8, prepare }, body) {
  test(name, async () => {
    const context = await browser.newContext(device);
    try {
      const page = await context.newPage();
      const complaints = [];
      page.setDefaultTimeout(90_000);
      page.on("console", (message) => complaints.push(message.text()));
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("request", (request) => {
        if (!request.url().startsWith(PAGE_URL)) complaints.push(`request for ${request.url()}`);
      });
      await page.addInitScript(hurry, speed);
      await page.addInitScript(listen);
      if (prepare) await page.addInitScript(prepare);
      await page.goto(PAGE_URL + hash);
      await page.locator(hash ? "#stage" : "#front").waitFor();
      await body(new Visit(page, device.hasTouch));
      assert.deepEqual(complaints, []);
    } finally {
      await context.close();
    }
  });
}
