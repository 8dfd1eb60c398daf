/** A chart's figures as CSV, written as the book's downloads are: with commas and a decimal point. */

/** It tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Text that a spreadsheet would take for a formula gets an apostrophe. @param {string | number | null} value */
function cell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${/^\s*[=+\-@]/.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** @param {(string | number | null)[][]} rows */
export const csvOf = (rows) => BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
