// The player's files, by name, in localStorage. A browser may refuse any of it: the program then
// says so once, and plays on.

const STORAGE_PREFIX = "zedcade/";

/** @param {() => void} change @returns {boolean} whether the browser allowed it */
function attempt(change) {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name @returns {string | null} */
export function readStored(name) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
export function writeStored(name, text) {
  return attempt(() => localStorage.setItem(STORAGE_PREFIX + name, text));
}

/** @param {string} name */
export function eraseStored(name) {
  return attempt(() => localStorage.removeItem(STORAGE_PREFIX + name));
}

/** @param {string} from @param {string} to */
export function renameStored(from, to) {
  const text = readStored(from);
  return text !== null && writeStored(to, text) && eraseStored(from);
}
