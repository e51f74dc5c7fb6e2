// Finds out which files Node has loaded.

const { fileURLToPath } = require("node:url");

/** Node has no list of its ES modules, but its inspector knows of each script. */
function loadedScripts() {
  /** @type {string[]} */
  const files = [];
  if (!process.features.inspector) return files;
  const session = new (require("node:inspector").Session)();
  session.connect();
  // A session with the same thread answers at once.
  session.post("Profiler.getBestEffortCoverage", (_, { result }) => {
    for (const { url } of result) if (url.startsWith("file:")) files.push(fileURLToPath(url));
  });
  session.disconnect();
  return files;
}

/** The inspector forgets a CommonJS module that has no function, so those come from the cache. */
function loadedModules() {
  return [...loadedScripts(), ...Object.keys(require.cache)];
}

module.exports = { loadedModules };
