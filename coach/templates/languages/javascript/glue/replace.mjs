// Adds the stand-in to a copy of practice.js. docs/languages.md has the protocol.

import { appendFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const STAND_IN = new URL("stand-in.cjs", import.meta.url);
const [path, name] = process.argv.slice(2);

/** An export cannot be changed from outside its module, so a new module takes the file's name. */
function replaceInModule() {
  renameSync(path, "own-practice.js");
  const module = `
    import * as own from "./own-practice.js";
    import { wrap } from ${JSON.stringify(STAND_IN)};
    export * from "./own-practice.js";
    export const ${name} = wrap(own.${name} ?? own.default.${name});
    export default typeof own.default === "function" ? ${name} : { ...own.default, ${name} };`;
  writeFileSync(path, module);
}

function replaceInCommonJs() {
  const wrap = `require(${JSON.stringify(fileURLToPath(STAND_IN))}).wrap`;
  appendFileSync(path, `\n;module.exports.${name} = ${wrap}(module.exports.${name});\n`);
}

if (/\b(module\.exports|exports\.\w+)\s*[.=]/.test(readFileSync(path, "utf8"))) replaceInCommonJs();
else replaceInModule();
