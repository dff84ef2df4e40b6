// Results that are kept as they come, so that a long measurement can be stopped and taken up again.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";

/**
 * Names a program by its bytes, so that no result of another build is taken for its own.
 * @param {string} program
 */
export function fingerprint(program) {
  return createHash("sha256").update(fs.readFileSync(program)).digest("hex").slice(0, 12);
}

/** A file with a line of JSON for each entry. Without a folder, nothing is kept. */
export class Journal {
  #path;
  entries = [];

  /**
   * @param {string | undefined} folder
   * @param {string} name
   */
  constructor(folder, name) {
    if (!folder) return;
    fs.mkdirSync(folder, { recursive: true });
    this.#path = join(folder, `${name}.jsonl`);
    fs.appendFileSync(this.#path, "");
    const lines = fs.readFileSync(this.#path, "utf8").split("\n");
    const cutShort = lines.pop();
    this.entries = lines.map((line, index) => {
      try {
        return JSON.parse(line);
      } catch {
        throw new Error(`${this.#path}:${index + 1}: not a line of JSON`);
      }
    });
    if (cutShort) fs.writeFileSync(this.#path, lines.map((line) => `${line}\n`).join(""));
  }

  /** @param {unknown} entry */
  add(entry) {
    this.entries.push(entry);
    if (this.#path) fs.appendFileSync(this.#path, `${JSON.stringify(entry)}\n`);
  }
}
