// The site as an app, from a server of the test's own: it installs, starts with no network, and
// takes an update in the middle of a game.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { TIMEOUT_MILLISECONDS, until } from "../support/until.js";
import { launchProfile, PAGE_FILE } from "./browser.js";

const MAKE_APP = fileURLToPath(new URL("../../tools/make-app", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };
const PATH = "/games/zedcade/";

/** As static hosts do, it lies below the root, lets files be cached, and sends index.html to its folder. */
class Site {
  isUp = true;
  #server = createServer((request, response) => this.#answer(request, response));

  constructor(folder) {
    this.folder = folder;
  }

  async open() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${PATH}`;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  publish(motto) {
    const page = join(this.folder, "page.html");
    writeFileSync(page, readFileSync(PAGE_FILE, "utf8").replace("<title>", `<meta name="motto" content="${motto}">\n<title>`));
    execFileSync(MAKE_APP, [page, this.folder]);
  }

  #answer(request, response) {
    const [path, query] = request.url.split("?");
    const file = join(this.folder, path.slice(PATH.length) || "index.html");
    if (!this.isUp) request.destroy();
    else if (path.endsWith("index.html")) response.writeHead(308, { Location: query ? `${PATH}?${query}` : PATH }).end();
    else if (!path.startsWith(PATH) || !existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": TYPES[extname(file)], "Cache-Control": "max-age=600" }).end(readFileSync(file));
  }
}

/** `launch(hash)` closes the browser and starts it again on the same profile. */
function appTest(name, body) {
  test(name, async () => {
    const work = mkdtempSync(join(tmpdir(), "zedcade-app-"));
    const site = new Site(work);
    const errors = [];
    let browser;
    const launch = async (hash = "") => {
      await browser?.close();
      browser = await launchProfile(join(work, "profile"));
      browser.setDefaultTimeout(TIMEOUT_MILLISECONDS);
      const page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(site.url + hash);
      await page.locator("main:visible").waitFor();
      await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
      return page;
    };
    try {
      site.publish("first");
      await site.open();
      await body(site, launch);
      assert.deepEqual(errors, []);
    } finally {
      await browser?.close();
      site.close();
      rmSync(work, { recursive: true });
    }
  });
}

const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}`) });
const motto = (page) => page.locator("[name=motto]").getAttribute("content");
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function move(page, from, to) {
  for (const square of [from, to]) await cell(page, square).click();
  await cell(page, `${to}, \\w+ pawn`).waitFor();
}

appTest("Chromium finds the site fit to install, with icons of the sizes that it claims", async (site, launch) => {
  const page = await launch();
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons } = JSON.parse(data);
  assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(site.folder, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  await page.getByRole("button", { name: "Install as an app" }).waitFor();
  assert.equal(await page.getByText("A new version").isVisible(), false);
});

appTest("it starts with no network, opens a link, and has the game again at the next start", async (site, launch) => {
  const first = await launch();
  await (await first.context().newCDPSession(first)).send("Network.clearBrowserCache");
  site.isUp = false;
  await move(await launch("index.html?from=chat#sargon&v=1&players=2&moves=e4&done"), "c7", "c5");
  await cell(await launch("#sargon"), "c5, black pawn").waitFor();
});

appTest("an update arrives in the middle of a game, which goes on in the new version", async (site, launch) => {
  const page = await launch("#sargon&v=1&players=2&done");
  await move(page, "d2", "d4");
  await page.evaluate(() => caches.open("another site's"));
  site.publish("second");
  await wake(page);
  await page.locator("#updated:not([hidden])").waitFor({ state: "attached" });
  await move(page, "d7", "d5");
  assert.equal(await motto(page), "first");

  site.isUp = false;
  await page.goBack();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Start it" }).click()]);
  assert.equal(await motto(page), "second");
  await page.getByRole("button", { name: "Resume SARGON chess" }).click();
  await cell(page, "d5, black pawn").waitFor();
  const kept = await page.evaluate(() => caches.keys());
  assert.deepEqual(kept.map((name) => name.split(" ")[0]).sort(), ["another", "zedcade"]);
});

appTest("a site that is half uploaded leaves the version that works", async (site, launch) => {
  const page = await launch();
  const index = join(site.folder, "index.html");
  const earlier = readFileSync(index, "utf8");
  site.publish("second");
  const whole = readFileSync(index, "utf8");
  const update = (text) => {
    writeFileSync(index, text);
    return page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["redundant", "activated"].includes(installing.state)) {
        await new Promise((resolve) => (installing.onstatechange = resolve));
      }
      return installing.state;
    });
  };
  assert.equal(await update(earlier), "redundant");
  assert.equal(await update(whole.slice(0, whole.length / 2)), "redundant");
  assert.equal(await update(whole), "activated");
  assert.equal(await motto(await launch()), "second");
});
