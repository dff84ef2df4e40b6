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
    names
      .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
      .find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH, and ${variable} does not name it`);
  return found;
}

const WHOLE_CHROMIUM = ["chromium", "chromium-browser"];

function launchOptions(chromiumNames = WHOLE_CHROMIUM) {
  if (!existsSync(PAGE_FILE)) throw new Error(`${PAGE_FILE} is missing: build the target web`);
  if (IN_FIREFOX) {
    return { channel: "moz-firefox", executablePath: findProgram("FIREFOX", ["firefox", "firefox-esr"]) };
  }
  return {
    executablePath: findProgram("CHROMIUM", chromiumNames),
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
      "--disable-component-update", "--disable-sync"],
  };
}

export function launchBrowser(firefoxUserPrefs) {
  return (IN_FIREFOX ? firefox : chromium).launch({ ...launchOptions(), firefoxUserPrefs });
}

/** Chromium's engine without its windows, where that is installed: a test takes half the time. */
export function launchShell() {
  return chromium.launch(launchOptions(["chromium-headless-shell", ...WHOLE_CHROMIUM]));
}

/** One that keeps its storage on disk, as a player's does. */
export function launchProfile(folder) {
  return chromium.launchPersistentContext(folder, launchOptions());
}
