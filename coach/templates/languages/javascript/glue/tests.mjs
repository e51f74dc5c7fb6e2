// Runs `node --test` for each line of stdin. docs/languages.md has the protocol.

import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const reporter = new URL("reporter.mjs", import.meta.url);
const modules = fileURLToPath(new URL("modules.cjs", import.meta.url));
const env = { ...process.env, KATA_REPORT: process.argv[2] };

function runTests() {
  const options = ["--require", modules, "--test", `--test-reporter=${reporter}`];
  const { status } = spawnSync(process.execPath, options, { env, stdio: ["ignore", 2, 2] });
  console.log(String(status ?? 1));
}

createInterface({ input: process.stdin }).on("line", runTests);
