// Values as the coach sends and takes them. docs/languages.md has their form.

const { inspect } = require("node:util");

/** JavaScript throws these itself, so they count as bugs and not as answers. */
const BUGS = [ReferenceError, SyntaxError, TypeError];

/**
 * @param {any} value
 * @returns {unknown}
 */
function decoded(value) {
  if (Array.isArray(value)) return value.map(decoded);
  if (value === null || typeof value !== "object") return value;
  if ("float" in value) return Number(value.float);
  return Number.isSafeInteger(Number(value.integer))
    ? Number(value.integer)
    : BigInt(value.integer);
}

/**
 * @param {unknown} value
 * @returns {unknown}
 */
function encoded(value) {
  if (value === undefined || value === null) return null;
  if (typeof value === "boolean" || typeof value === "string") return value;
  if (typeof value === "bigint") return { integer: String(value) };
  if (typeof value === "number")
    return Number.isSafeInteger(value) ? value : { float: String(value) };
  if (Array.isArray(value)) return Array.from(value, encoded);
  return { other: inspect(value) };
}

/**
 * The message of an error that the function threw on purpose as its answer, or else null.
 * @param {unknown} error
 */
function meantMessage(error) {
  return error instanceof Error && !BUGS.some((bug) => error instanceof bug) ? error.message : null;
}

module.exports = { decoded, encoded, meantMessage };
