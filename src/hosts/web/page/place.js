// Where this tab was, so that a reload comes back there. It is only kept while the player is away.

const PLACE_KEY = "zedcade/place";

/** @param {string} text empty for none */
export function keepPlace(text) {
  try {
    sessionStorage.removeItem(PLACE_KEY);
    if (text !== "") sessionStorage.setItem(PLACE_KEY, text);
  } catch {
    // Then a reload goes on with the latest stored game.
  }
}

export function keptPlace() {
  try {
    return sessionStorage.getItem(PLACE_KEY) ?? "";
  } catch {
    return "";
  }
}
