// Texts in localStorage, under one prefix. A browser may refuse any of it.

export class LocalTexts {
  #prefix;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** @param {string} name @returns {string | null} */
  get(name) {
    try {
      return localStorage.getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }

  /** Removes it if `text` is null.
   * @param {string} name @param {string | null} text @returns {boolean} whether that was allowed */
  set(name, text) {
    try {
      if (text === null) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  names() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}
