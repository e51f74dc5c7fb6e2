// Runs the learner's own tests, as `node --test` does. docs/languages.md has the protocol.

import { writeFileSync } from "node:fs";
import { run } from "node:test";
import { pathToFileURL } from "node:url";

const FOLDER = pathToFileURL("./").href;

/**
 * A file that does not load fails with no more than an exit code. Its stderr has the cause.
 * @param {Error} error
 * @param {string} stderr
 */
function messageOf(error, stderr) {
  if ("exitCode" in error) return stderr.split("\n    at ")[0] || error.message;
  return error.cause instanceof Error ? error.cause.message : error.message;
}

const [reportFile, ...files] = process.argv.slice(2);
/** @type {{ ran: number, failure?: { name: string, message: string } }} */
const report = { ran: 0 };
let stderr = "";
/** A test whose hook has failed is told first, and without the cause. */
let cancelled;
for await (const { type, data } of run({ files })) {
  if (type === "test:stderr") stderr += data.message.replaceAll(FOLDER, "");
  if (type === "test:pass" && !data.skip && !data.todo && data.details.type !== "suite") report.ran += 1;
  if (type === "test:fail" && !data.todo) {
    const failure = { name: data.name, message: messageOf(data.details.error, stderr) };
    if (data.details.error.failureType === "cancelledByParent") cancelled ??= failure;
    else report.failure ??= failure;
  }
}
report.failure ??= cancelled;
writeFileSync(reportFile, JSON.stringify(report));
