// A reporter for `node --test`. It writes a line of JSON for each test, as soon as that has ended.

import { appendFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const FOLDER = pathToFileURL("./").href;

/**
 * @param {string} name
 * @param {"passed" | "failed" | "skipped"} outcome
 */
function report(name, outcome, message = "") {
  appendFileSync(process.env.KATA_REPORT ?? "", JSON.stringify({ name, outcome, message }) + "\n");
}

/**
 * A file that does not load fails with no more than an exit code. Its stderr has the cause.
 * @param {Error} error
 * @param {string} stderr
 */
function messageOf(error, stderr) {
  if ("exitCode" in error) return stderr.split("\n    at ")[0] || error.message;
  if (!(error.cause instanceof Error)) return error.message;
  const { name, message } = error.cause;
  return name === "AssertionError" ? message : `${name}: ${message}`;
}

/** @param {AsyncIterable<{ type: string, data: any }>} events */
export default async function* reporter(events) {
  /** @type {string[]} The name of the latest test or suite at each depth. */
  const nest = [];
  /** @type {string[]} Tests cancelled by a failed hook. They are reported after that cause. */
  const cancelled = [];
  let stderr = "";
  for await (const { type, data } of events) {
    if (type === "test:stderr") stderr += data.message.replaceAll(FOLDER, "");
    if (type === "test:start") nest[data.nesting] = data.name;
    if (type !== "test:pass" && type !== "test:fail") continue;
    const name = [...nest.slice(0, data.nesting), data.name].join(" > ");
    const error = data.details.error;
    const isSuite = data.details.type === "suite";
    if (data.skip || data.todo) {
      report(name, "skipped");
    } else if (type === "test:pass") {
      if (!isSuite) report(name, "passed");
    } else if (error.failureType === "cancelledByParent") {
      cancelled.push(name);
    } else if (error.failureType !== "subtestsFailed") {
      report(name, "failed", messageOf(error, stderr));
    }
  }
  for (const name of cancelled) report(name, "failed", "It was cancelled before it had ended.");
  yield stderr;
}
