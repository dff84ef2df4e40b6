// What the strength commands share: their options, where programs are, and seeded chance.
import { basename } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

// Debian keeps its chess programs off the usual path.
process.env.PATH += ":/usr/games";

/** @typedef {{ value: string, fallback?: string, help: string }} Option */
/** @typedef {{ about: string, operands?: string, options: Record<string, Option> }} Command */

/** @type {Option} */
export const ENGINE_OPTION = {
  value: "PROGRAM",
  fallback: fileURLToPath(new URL("../../build/sargon", import.meta.url)),
  help: "the sargon to measure",
};

export class UsageError extends Error {}

/**
 * Runs a command. The exit status is 0 if `main` answers true, 1 if it answers false or throws,
 * and 2 for a wrong command line.
 * @param {Command} command
 * @param {(values: Record<string, string>, operands: string[]) => Promise<boolean>} main
 */
export async function run(command, main) {
  const name = basename(process.argv[1]);
  try {
    /** @type {import("node:util").ParseArgsConfig["options"]} */
    const options = { help: { type: "boolean" } };
    for (const [flag, { fallback }] of Object.entries(command.options)) {
      options[flag] = { type: "string", ...(fallback && { default: fallback }) };
    }
    const { values, positionals } = parseArgs({ options, allowPositionals: !!command.operands });
    if (values.help) console.log(usage(name, command));
    else if (!(await main(/** @type {Record<string, string>} */ (values), positionals))) process.exitCode = 1;
  } catch (error) {
    const misused = error instanceof UsageError || error.code?.startsWith("ERR_PARSE_ARGS");
    console.error(`${name}: ${error.message}${misused ? ` (see ${name} --help)` : ""}`);
    process.exit(misused ? 2 : 1);
  }
}

/**
 * @param {string} name
 * @param {Command} command
 */
function usage(name, { about, operands = "", options }) {
  const lines = Object.entries(options).map(
    ([flag, { value, fallback, help }]) =>
      `  ${`--${flag} ${value}`.padEnd(20)} ${help}${fallback ? ` (default: ${fallback})` : ""}`,
  );
  return [`Usage: ${name} [OPTION...] ${operands}`.trim(), about, "", ...lines].join("\n").trim();
}

/**
 * @param {Record<string, string>} values
 * @param {string} flag
 * @param {number} most
 * @param {number} [least]
 */
export function wholeNumber(values, flag, most, least = 1) {
  const number = /^\d+$/.test(values[flag]) ? Number(values[flag]) : 0;
  if (number < least || number > most) {
    throw new UsageError(`--${flag} takes a whole number from ${least} to ${most}, not '${values[flag]}'`);
  }
  return number;
}

/**
 * A linear congruential generator, of which only the high bits are used.
 * @param {number} seed
 * @returns {(count: number) => number} draws a number from 0 to count - 1
 */
export function seededChance(seed) {
  let state = BigInt(seed);
  return (count) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(((state >> 32n) * BigInt(count)) >> 32n);
  };
}
