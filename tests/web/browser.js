// Finds the built page, and starts the system's Chromium with no reason to use the network; or its
// Firefox, if ZEDCADE_BROWSER says so.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

export const BUILD = resolve(process.env.ZEDCADE_BUILD ?? "build");
export const PAGE_FILE = join(BUILD, "web", "zedcade.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

export const IN_FIREFOX = process.env.ZEDCADE_BROWSER === "firefox";

function findProgram(variable, names) {
  const found = process.env[variable] ??
    process.env.PATH.split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH, and ${variable} does not name it`);
  return found;
}

function launchOptions() {
  if (!existsSync(PAGE_FILE)) throw new Error(`${PAGE_FILE} is missing: build the target web`);
  if (IN_FIREFOX) {
    return { channel: "moz-firefox", executablePath: findProgram("FIREFOX", ["firefox", "firefox-esr"]) };
  }
  return {
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser"]),
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
      "--disable-component-update", "--disable-sync"],
  };
}

export function launchBrowser(firefoxUserPrefs) {
  return (IN_FIREFOX ? firefox : chromium).launch({ ...launchOptions(), firefoxUserPrefs });
}

/** One that keeps its storage on disk, as a player's does. */
export function launchProfile(folder) {
  return chromium.launchPersistentContext(folder, launchOptions());
}
