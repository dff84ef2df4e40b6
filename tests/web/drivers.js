// What Playwright cannot do alike in both browsers: be a phone, hold fingers down, and download.
//
// It drives a stock Firefox over WebDriver BiDi, and there it emulates no device, takes a tap for
// nothing, and overlooks the download of a Blob. Firefox itself can do all three, so this sets its
// preferences and speaks BiDi to it, through Playwright's own session.
import assert from "node:assert/strict";
import { once } from "node:events";

import { FULL_RUN } from "../support/full_run.js";
import { TIMEOUT_MILLISECONDS } from "../support/until.js";
import { IN_FIREFOX, launchBrowser, launchShell } from "./browser.js";

const POINTER = { coarse: 1, fine: 2, hover: 4 };

/** Each has `fingers(page)`, whose `down` and `up` take any number of {id, x, y}; and
 * `nextDownload(page)`, which promises the path of a file. */
class ChromiumDriver {
  #browser;

  async newContext(device) {
    this.#browser ??= await (FULL_RUN ? launchBrowser() : launchShell());
    return this.#browser.newContext(device);
  }

  newPage(context) {
    return context.newPage();
  }

  async fingers(page) {
    const devtools = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    let held = [];
    return {
      down: (...points) => send("touchStart", (held = [...held, ...points])),
      up(...points) {
        held = held.filter((point) => !points.includes(point));
        return send("touchEnd", held.length > 0 ? points : []);
      },
    };
  }

  async nextDownload(page) {
    return (await page.waitForEvent("download")).path();
  }

  async close() {
    await this.#browser?.close();
  }
}

function preferencesFor({ hasTouch, colorScheme, reducedMotion }) {
  const pointer = hasTouch ? POINTER.coarse : POINTER.fine | POINTER.hover;
  return {
    "ui.primaryPointerCapabilities": pointer,
    "ui.allPointerCapabilities": pointer,
    "ui.useOverlayScrollbars": Number(Boolean(hasTouch)),
    "dom.w3c_touch_events.enabled": Number(Boolean(hasTouch)),
    "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
    "ui.prefersReducedMotion": Number(reducedMotion === "reduce"),
    // Or the first file chooser stays open unseen, and there can be no second.
    "remote.bidi.dismiss_file_pickers.enabled": true,
    // Or a panel takes the focus from the page after a download.
    "browser.download.alwaysOpenPanel": false,
    "browser.download.panel.shown": true,
    // Or, on a machine with no loudspeaker, sound never starts.
    "media.cubeb.force_mock_context": true,
    // Or a page may read the clipboard only once the user has answered a pop-up.
    "dom.events.testing.asyncClipboard": true,
  };
}

// No public interface leads here, which is one reason why package.json pins Playwright's version.
function bidiPageOf(page) {
  return page._connection.toImpl(page).delegate;
}

class FirefoxDriver {
  /** Preferences hold for a whole browser, so there is one for each kind of device. */
  #browsers = new Map();

  async newContext(device) {
    const preferences = preferencesFor(device);
    const kind = JSON.stringify(preferences);
    if (!this.#browsers.has(kind)) this.#browsers.set(kind, await launchBrowser(preferences));
    return this.#browsers.get(kind).newContext(device);
  }

  async newPage(context) {
    const page = await context.newPage();
    bidiPageOf(page).rawTouchscreen.tap = async (progress, x, y) => {
      const { down, up } = this.fingers(page);
      await down({ id: 0, x, y });
      await up({ id: 0 });
    };
    return page;
  }

  fingers(page) {
    const session = bidiPageOf(page)._session;
    const perform = (points, actionsOf) => session.send("input.performActions", {
      context: session.sessionId,
      actions: points.map((point) => (
        { type: "pointer", id: `finger ${point.id}`, parameters: { pointerType: "touch" }, actions: actionsOf(point) })),
    });
    return {
      down: (...points) =>
        perform(points, ({ x, y }) => [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }]),
      up: (...points) => perform(points, () => [{ type: "pointerUp", button: 0 }]),
    };
  }

  async nextDownload(page) {
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    const [{ status, filepath }] = await once(bidiPageOf(page)._session, "browsingContext.downloadEnd", { signal });
    assert.equal(status, "complete");
    return filepath;
  }

  async close() {
    for (const browser of this.#browsers.values()) await browser.close();
  }
}

export const driver = IN_FIREFOX ? new FirefoxDriver() : new ChromiumDriver();
