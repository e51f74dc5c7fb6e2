// Adds the stand-in to a copy of practice.js. docs/languages.md has the protocol.

import { appendFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const STAND_IN = new URL("stand-in.cjs", import.meta.url);
const [path, name] = process.argv.slice(2);
const code = readFileSync(path, "utf8");
/**
 * Only a declared function can be reassigned under its own name, which makes the helpers in its
 * file call the stand-in too.
 */
const isDeclared = new RegExp(`^(export\\s+)?function\\s+${name}\\b`, "m").test(code);

/** A declaration is hoisted, so it can be replaced before any other line uses it. */
function replaceDeclaration() {
  const wrap = `import { wrap as wrap__ } from ${JSON.stringify(STAND_IN)};`;
  writeFileSync(path, `${wrap} ${name} = wrap__(${name}); ${code.replace(/^#!/, "//")}`);
}

/** A constant export cannot be reassigned, so a new module wraps the file and takes its name. */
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
  if (isDeclared) appendFileSync(path, `${name} = module.exports.${name};\n`);
}

const isCommonJs =
  !/^\s*export\b/m.test(code) && /\b(module\.exports|exports\.\w+)\s*[.=]/.test(code);
if (isCommonJs) replaceInCommonJs();
else if (isDeclared) replaceDeclaration();
else replaceInModule();
