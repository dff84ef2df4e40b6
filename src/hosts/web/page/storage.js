// The program's storage, as shell/archive/storage.h describes it. Files in no folder are where
// release 1 kept them, in localStorage; the rest are in the database.
import { LocalTexts } from "./local.js";
import { STAMP, STATUS } from "./types.js";

/** @param {string} text */
function stampOfText(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return (hash >>> 1) + 1;
}

class PageStorage {
  #local = new LocalTexts("zedcade/");
  #database;

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** @param {string} name @returns {{text: string, stamp: number} | undefined} */
  read(name) {
    if (name.includes("/")) return this.#database.files.get(name);
    const text = this.#local.get(name);
    return text === null ? undefined : { text, stamp: stampOfText(text) };
  }

  /** Writes, or with no text removes.
   * @param {string} name @param {string | null} text @param {number} expected */
  change(name, text, expected) {
    const regardless = expected === STAMP.any;
    if (!regardless && expected !== (this.read(name)?.stamp ?? STAMP.none)) {
      return { status: STATUS.changed, stamp: expected };
    }
    if (name.includes("/")) {
      return { status: STATUS.done, stamp: this.#database.change(name, text, regardless) };
    }
    if (!this.#local.set(name, text)) return { status: STATUS.failed, stamp: expected };
    return { status: STATUS.done, stamp: stampOfText(text ?? "") };
  }

  /** @param {string} from @param {string} to */
  rename(from, to) {
    const file = this.read(from);
    if (!file) return STATUS.missing;
    const { status } = this.change(to, file.text, STAMP.none);
    return status === STATUS.done ? this.change(from, null, file.stamp).status : status;
  }
}

/**
 * @param {import("./program.js").Program} program
 * @param {import("./database.js").Database} database
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function storageServices(program, database) {
  const storage = new PageStorage(database);
  const text = program.text.bind(program);
  const encoder = new TextEncoder();
  return {
    page_read(name, bytes, capacity, found) {
      const file = storage.read(text(name));
      if (!file) return STATUS.missing;
      const contents = encoder.encode(file.text);
      if (contents.length <= capacity) program.bytes(bytes).set(contents);
      program.words(found).set([contents.length, file.stamp]);
      return STATUS.done;
    },
    page_list(folder, address, size) {
      const beginning = text(folder);
      for (const { name, stamp } of database.files.values()) {
        if (!name.startsWith(beginning) || name.length >= size) continue;
        encoder.encodeInto(`${name}\0`, program.bytes(address, size));
        program.call("web_visit", stamp);
      }
    },
    page_write(name, contents, size, expected) {
      const words = program.words(expected);
      const { status, stamp } = storage.change(text(name), text(contents, size), words[0]);
      words[0] = stamp;
      return status;
    },
    page_remove: (name, stamp) => storage.change(text(name), null, stamp >>> 0).status,
    page_rename: (from, to) => storage.rename(text(from), text(to)),
    page_batch: (batching) => (database.batching = batching !== 0),
    page_progress: () => database.status,
  };
}
