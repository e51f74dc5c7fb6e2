// Calls the learner's function on each line of stdin. docs/languages.md has the protocol.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

import "./modules.cjs";
import { decoded, encoded, meantMessage } from "./values.cjs";

const OTHER_SIGNATURE = 65;
const FOLDER = pathToFileURL("./").href;

/** @typedef {(...values: unknown[]) => unknown} Solver */

/**
 * Describes an error, as in `throws TypeError at practice.js:3:9: …`. The position is that of the
 * innermost frame in the learner's own code.
 * @param {unknown} error
 */
function described(error) {
  if (!(error instanceof Error)) return `throws ${inspect(error)}, which is no Error`;
  const line = error.stack?.split(FOLDER)[1]?.match(/^[^\s)]+:\d+/);
  return `throws ${error.name}${line ? ` at ${line[0]}` : ""}: ${error.message}`;
}

/**
 * @param {Solver} solver
 * @param {string} line
 */
function reply(solver, line) {
  const values = JSON.parse(line).map(decoded);
  try {
    return { answer: encoded(solver(...values)) };
  } catch (error) {
    return { fault: described(error), error: meantMessage(error) };
  }
}

/**
 * An import does not say on which line a syntax error is, but `node --check` does.
 * @param {unknown} error
 */
function whyNotImported(error) {
  const { stderr } = spawnSync(process.execPath, ["--check", "practice.js"], { encoding: "utf8" });
  return stderr.split("\n    at ")[0] || `While it is imported, practice.js ${described(error)}`;
}

/**
 * @param {string} name
 * @returns {Promise<Solver>}
 */
async function load(name) {
  const module = await import(`${FOLDER}practice.js`).catch((error) => {
    console.error(whyNotImported(error));
    process.exit(1);
  });
  const solver = module[name] ?? module.default?.[name];
  return typeof solver === "function" ? solver : process.exit(OTHER_SIGNATURE);
}

const [replies, name, parameters] = process.argv.slice(2);
const lines = (await text(process.stdin)).split("\n").slice(0, -1);
const solver = await load(name);
if (solver.length > Number(parameters)) process.exit(OTHER_SIGNATURE);
writeFileSync(replies, lines.map((line) => JSON.stringify(reply(solver, line)) + "\n").join(""));
// Exit once stdout is flushed, because a timer in the learner's code would keep Node running.
process.stdout.write("", () => process.exit(0));
