import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["coach/templates/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["coach/templates/languages/**"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.commonjs } },
];
