/** The field for a question: one line, or as many as a program needs. */

/** A program, or a bracket that is still open, goes on in the next line. @param {string} text */
const goesOn = (text) => /(?<![a-z])let\s/i.test(text) || text.split("(").length > text.split(")").length;

/** @param {HTMLTextAreaElement} field */
export function fitToText(field) {
  field.style.height = "";
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  field.enterKeyHint = goesOn(field.value) ? "enter" : "go";
}

/** Enter asks a question of one line, as it would in an input. @param {HTMLTextAreaElement} field */
export function startLines(field) {
  addEventListener("resize", () => fitToText(field));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || goesOn(field.value)) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
}
