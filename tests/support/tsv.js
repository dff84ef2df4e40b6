// Tables with a row of names, and comments after "#".
import { readFileSync } from "node:fs";

/** The rows, as objects. */
export function readRows(path) {
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  const [names, ...rows] = lines.filter((line) => /^[^#]/.test(line)).map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

/** The same for a table under tests/data. */
export function readTable(name) {
  return readRows(new URL(`../data/${name}`, import.meta.url));
}
