// The player's files, by name. They live in localStorage, or only in memory where that is refused.

const STORAGE_PREFIX = "zedcade/";

export class Files {
  /** What the browser would not take, with null for a file removed.
   * @type {Map<string, string | null>} */
  #unsaved = new Map();

  /** @param {string} name @returns {string | null} */
  read(name) {
    const unsaved = this.#unsaved.get(name);
    if (unsaved !== undefined) return unsaved;
    try {
      return localStorage.getItem(STORAGE_PREFIX + name);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {string | null} text null removes the file
   * @returns {boolean} whether the change will outlast the page
   */
  write(name, text) {
    try {
      if (text === null) localStorage.removeItem(STORAGE_PREFIX + name);
      else localStorage.setItem(STORAGE_PREFIX + name, text);
      this.#unsaved.delete(name);
      return true;
    } catch {
      this.#unsaved.set(name, text);
      return false;
    }
  }
}
