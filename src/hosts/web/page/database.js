// The files in folders, which may be many thousands: in IndexedDB, with a copy of them all in memory,
// since the program cannot wait for an answer. A change shows in the copy at once and is written
// behind it. Until then a journal in localStorage holds it, in case the tab is closed first.
import { LocalTexts } from "./local.js";
import { STAMP, STATUS } from "./types.js";

/**
 * @typedef {{name: string, text: string, stamp: number}} StoredFile
 * @typedef {object} Change
 * @property {string} name
 * @property {string | null} text null for a removal
 * @property {number} stamp
 * @property {number} expected the stamp in the database
 * @property {string} [key] in the journal
 */

const RETRY_MILLISECONDS = 2000;
const OPEN_MILLISECONDS = 10_000;
const CHANGES_AT_ONCE = 1000;

function freshStamp() {
  return (crypto.getRandomValues(new Uint32Array(1))[0] >>> 1) + 1;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open("zedcade", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "name" });
  const tooLong = new Promise((_, reject) => setTimeout(reject, OPEN_MILLISECONDS));
  return Promise.race([answerTo(request), tooLong]);
}

/** Where another tab was first, ours is kept beside it, for the program to merge.
 * @param {IDBObjectStore} store @param {Change} change @param {string[]} touched */
async function applyChange(store, { name, text, stamp, expected }, touched) {
  const found = (await answerTo(store.get(name)))?.stamp ?? STAMP.none;
  const agrees = expected === STAMP.any || found === expected || found === stamp;
  const place = agrees || found === STAMP.none ? name : name.replace("/", `/${stamp}-`);
  if (text !== null) store.put({ name: place, text, stamp });
  else if (agrees) store.delete(name);
  if (!agrees) touched.push(name, place);
}

export class Database {
  /** @type {Map<string, StoredFile>} */
  files = new Map();
  batching = false;
  /** Called when another tab has changed a file, or when writing has failed or recovered. */
  onchange = () => {};
  /** Called when this tab changes a file. */
  onstore = () => {};
  /** @type {Map<string, Change>} */
  #changes = new Map();
  /** @type {IDBDatabase | null} */
  #connection = null;
  #journal = new LocalTexts("zedcade-journal/");
  #news = new BroadcastChannel("zedcade");
  #writing = false;
  #failing = false;

  /** It never fails: without a database, the journal is all that there is. */
  async open() {
    this.#news.onmessage = ({ data }) => this.#reread(data).catch(() => {});
    await this.#connect().catch(() => {});
    for (const key of this.#journal.names().sort()) {
      try {
        const change = JSON.parse(this.#journal.get(key) ?? "");
        if (this.#changes.has(change.name)) change.name = change.name.replace("/", `/${key}-`);
        this.#begin({ ...change, key });
      } catch {
        // Its own tab has just written it, and taken it out.
      }
    }
  }

  get status() {
    if (this.#failing) return STATUS.failed;
    return this.#changes.size > 0 ? STATUS.pending : STATUS.done;
  }

  /** @param {string} name @param {string | null} text @param {boolean} regardless of other tabs
   * @returns {number} its stamp */
  change(name, text, regardless) {
    const earlier = this.#changes.get(name);
    const known = earlier?.expected ?? this.files.get(name)?.stamp ?? STAMP.none;
    const stamp = text === null ? STAMP.none : freshStamp();
    /** @type {Change} */
    const change = { name, text, stamp, expected: regardless ? STAMP.any : known };
    const key = earlier?.key ?? String(freshStamp());
    const lasts = !this.batching && !name.startsWith("cache/");
    if (lasts) this.#journal.set(key, JSON.stringify(change));
    this.#begin({ ...change, key: lasts ? key : earlier?.key });
    this.onstore();
    return stamp;
  }

  /** @param {Change} change */
  #begin(change) {
    this.#changes.set(change.name, change);
    this.#show(change.name, change.text === null ? undefined : { ...change, text: change.text });
    if (!this.#writing) queueMicrotask(() => this.#writeAll());
    this.#writing = true;
  }

  /** @param {string} name @param {StoredFile | undefined} file */
  #show(name, file) {
    if (file) this.files.set(name, file);
    else this.files.delete(name);
  }

  async #connect() {
    const connection = await openDatabase();
    connection.onclose = () => (this.#connection = null);
    connection.onversionchange = () => connection.close();
    const all = await answerTo(connection.transaction("files").objectStore("files").getAll());
    for (const file of all) if (!this.#changes.has(file.name)) this.#show(file.name, file);
    return (this.#connection = connection);
  }

  /** @param {string[]} names */
  async #reread(names) {
    const connection = this.#connection ?? (await this.#connect());
    const store = connection.transaction("files").objectStore("files");
    const files = await Promise.all(names.map((name) => answerTo(store.get(name))));
    names.forEach((name, i) => this.#changes.has(name) || this.#show(name, files[i]));
    this.onchange();
  }

  async #writeAll() {
    while (this.#changes.size > 0) {
      const some = [...this.#changes.values()].slice(0, CHANGES_AT_ONCE);
      const failing = await this.#write(some).then(() => false, () => true);
      if (failing) this.#connection = null;
      if (failing !== this.#failing) {
        this.#failing = failing;
        this.onchange();
      }
      if (failing) await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    this.#writing = false;
  }

  /** @param {Change[]} changes */
  async #write(changes) {
    const connection = this.#connection ?? (await this.#connect());
    const transaction = connection.transaction("files", "readwrite", { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    /** @type {string[]} */
    const contested = [];
    const store = transaction.objectStore("files");
    await Promise.all([ended, ...changes.map((change) => applyChange(store, change, contested))]);

    for (const change of changes) this.#settle(change, contested.includes(change.name));
    this.#news.postMessage([...changes.map(({ name }) => name), ...contested]);
    if (contested.length > 0) await this.#reread(contested);
  }

  /** @param {Change} change @param {boolean} contested */
  #settle(change, contested) {
    const latest = this.#changes.get(change.name);
    if (latest === change) {
      this.#changes.delete(change.name);
      if (change.key) this.#journal.set(change.key, null);
    } else if (latest && !contested && latest.expected !== STAMP.any) {
      latest.expected = change.stamp;
      if (latest.key) this.#journal.set(latest.key, JSON.stringify(latest));
    }
  }
}
