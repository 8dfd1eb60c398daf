import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

/** A module that starts with this line is outside both ESLint and tsc, until it is rewritten. */
const UNCHECKED = "// @ts-nocheck";

export default [
  { ignores: [(file) => file.endsWith(".js") && readFileSync(file, "utf8").startsWith(UNCHECKED)] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // A method of a base class names the arguments that only its subclasses use.
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
];
