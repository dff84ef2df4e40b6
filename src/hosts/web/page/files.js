// Files that leave the page or come to it: downloads, the clipboard, and records to open.
import { find } from "./dom.js";
import { INPUT, textInput } from "./types.js";

// A short line that is put into a field is left to the field.
const LONGEST_LINE = 200;

/** @param {string} text */
function isShortLine(text) {
  return text.length < LONGEST_LINE && !/[\n\r]/.test(text.trim());
}

/** A phone's keyboard pastes by inserting text, with no paste event. Where the insertion cannot be
 * stopped beforehand, the next frame puts the field back.
 * @param {import("./types.js").Send} send */
function takeInsertionsAsPastes(send) {
  /** @param {Event} event */
  function intercept(event) {
    const text = /** @type {InputEvent} */ (event).data ?? "";
    if (isShortLine(text) || (event.type === "beforeinput" && !event.cancelable)) return;
    event.preventDefault();
    event.stopPropagation();
    send(textInput(INPUT.paste, text));
  }
  for (const type of ["beforeinput", "input"]) addEventListener(type, intercept, { capture: true });
}

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Where the browser refuses the clipboard, the player gets the text as a file.
 * @param {string} text @param {(message: string) => void} warn */
export async function copyText(text, warn) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    warn("The browser refused the clipboard, so the text comes as a download.");
    download("zedcade.txt", new Blob([text]));
  }
}

/** @param {string} url @param {(message: string) => void} warn */
export function sendLink(url, warn) {
  navigator.share({ url }).catch(({ name }) => {
    if (name !== "AbortError") warn("The browser cannot send the link. Copy it instead.");
  });
}

/** If the browser refuses, the program's page goes on asking for a paste.
 * @param {import("./types.js").Send} send */
export async function pasteClipboard(send) {
  const text = await navigator.clipboard?.readText?.().catch(() => null);
  if (typeof text === "string") send(textInput(INPUT.paste, text));
}

export function chooseFile() {
  find("#chooser", HTMLInputElement).click();
}

/**
 * Opens what is chosen with an "Open" button, dropped on the page or pasted.
 * @param {number} limit in bytes
 * @param {import("./types.js").Send} send
 * @param {(message: string) => void} warn
 */
export function acceptFiles(limit, send, warn) {
  /** @param {File | undefined} file */
  async function openFile(file) {
    if (file === undefined) return;
    if (file.size > limit) {
      warn(`${file.name} is too large: a game file may have ${limit >> 20} MB at most.`);
      return;
    }
    const contents = await file.arrayBuffer().catch(() => null);
    if (contents === null) warn(`${file.name} cannot be read.`);
    else send({ kind: INPUT.open, bytes: new Uint8Array(contents) });
  }

  /** @param {DataTransfer | null} data */
  function receive(data) {
    if (data?.files[0]) openFile(data.files[0]);
    else send(textInput(INPUT.paste, data?.getData("text") ?? ""));
  }

  const chooser = find("#chooser", HTMLInputElement);
  for (const button of document.querySelectorAll(".open")) {
    button.addEventListener("click", chooseFile);
  }
  chooser.addEventListener("change", async () => {
    await openFile(chooser.files?.[0]);
    chooser.value = ""; // so that the same file can be chosen again
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isField = /** @type {Element} */ (event.target).matches?.("input");
    if (isField && isShortLine(text) && !/[/&]/.test(text)) return;
    event.preventDefault();
    receive(event.clipboardData);
  });
  takeInsertionsAsPastes(send);
}
