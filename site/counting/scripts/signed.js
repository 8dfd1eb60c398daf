import { say } from "../../common/scripts/numbers.js";

/** A count or a tag with its sign. Some systems have halves. @param {number} count */
export const signed = (count) => say.fixed(count, Number(!Number.isInteger(count)), true);
