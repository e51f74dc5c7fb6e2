// Tells the coach which of the learner's modules this process has loaded, when it exits.
// docs/languages.md has the protocol.

const { appendFileSync } = require("node:fs");
const { fileURLToPath } = require("node:url");

/** Node has no list of its ES modules, but its inspector knows of each script. */
function loadedScripts() {
  /** @type {string[]} */
  const files = [];
  try {
    const session = new (require("node:inspector").Session)();
    session.connect();
    // A session with the same thread answers at once.
    session.post("Profiler.getBestEffortCoverage", (_, { result }) => {
      for (const { url } of result) if (url.startsWith("file:")) files.push(fileURLToPath(url));
    });
    session.disconnect();
  } catch {
    // Node may be built without an inspector, and the process that starts the tests has none.
  }
  return files;
}

/** @param {string} path */
function listModules(path) {
  // The inspector forgets a CommonJS module that has no function, so those come from the cache.
  const files = [...loadedScripts(), ...Object.keys(require.cache)];
  const own = files.filter((file) => !file.includes("node_modules"));
  appendFileSync(path, own.map((file) => `${file}\n`).join(""));
}

const list = process.env.KATA_MODULES;
if (list) process.on("exit", () => listModules(list));
