// Finds the built page, and starts the system's Chromium with no reason to use the network.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const BUILD = resolve(process.env.ZEDCADE_BUILD ?? "build");
export const PAGE_FILE = join(BUILD, "web", "zedcade.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

function findChromium() {
  const found = process.env.CHROMIUM ?? process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("chromium is not on PATH, and CHROMIUM does not name it");
  return found;
}

function launchOptions() {
  if (!existsSync(PAGE_FILE)) throw new Error(`${PAGE_FILE} is missing: build the target web`);
  return {
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
      "--disable-component-update", "--disable-sync"],
  };
}

export function launchBrowser() {
  return chromium.launch(launchOptions());
}

/** One that keeps its storage on disk, as a player's does. */
export function launchProfile(folder) {
  return chromium.launchPersistentContext(folder, launchOptions());
}
