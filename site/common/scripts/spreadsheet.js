/**
 * Saves rows as an Excel workbook. A CSV cannot serve: its separator and decimal mark depend on the
 * reader's settings, and a spreadsheet rounds its long numbers.
 */

const SCHEMAS = "http://schemas.openxmlformats.org";
const SHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const KIND = "application/vnd.openxmlformats-officedocument.spreadsheetml";
/** A spreadsheet shows a whole number of more digits rounded, so such a count is written as text. */
const MOST_DIGITS = 11;

/** @typedef {string | number | bigint} Cell */

/** @param {Cell} value */
function cell(value) {
  const text = String(value).replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const number = typeof value === "number" || (typeof value === "bigint" && text.length <= MOST_DIGITS);
  return number ? `<c><v>${text}</v></c>` : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** @param {string} type @param {string} target */
const link = (type, target) => `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
  <Relationship Id="rId1" Type="${LINKS}/${type}" Target="${target}"/></Relationships>`;

/** @param {Cell[][]} rows */
const workbook = (rows) => ({
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${KIND}.sheet.main+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${KIND}.worksheet+xml"/></Types>`,
  "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
  "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
  "xl/workbook.xml": `<workbook xmlns="${SHEET}" xmlns:r="${LINKS}">
    <sheets><sheet name="Oddsbook" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/worksheets/sheet1.xml": `<worksheet xmlns="${SHEET}">
    <cols><col min="1" max="${rows[0].length}" width="26" customWidth="1"/></cols>
    <sheetData>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData></worksheet>`,
});

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}

/** Little-endian fields of two bytes, and of four. @param {number[]} values */
const shorts = (...values) => values.flatMap((value) => [value & 255, (value >>> 8) & 255]);
/** @param {number[]} values */
const longs = (...values) => values.flatMap((value) => shorts(value, value >>> 16));

/**
 * A ZIP archive, uncompressed: each file behind its header, then the directory, then its place.
 * @param {Record<string, string>} files
 */
function zip(files) {
  const [FILE, ENTRY, END, VERSION, DATE] = [0x04034b50, 0x02014b50, 0x06054b50, 20, 0x21];
  const [stored, directory] = [[new Uint8Array()], /** @type {number[]} */ ([])];
  let place = 0;
  for (const pair of Object.entries(files)) {
    const [name, content] = pair.map((text) => new TextEncoder().encode(text));
    const sizes = longs(crc32(content), content.length, content.length);
    const facts = [...shorts(VERSION, 0, 0, 0, DATE), ...sizes, ...shorts(name.length, 0)];
    const header = Uint8Array.of(...longs(FILE), ...facts, ...name);
    directory.push(...longs(ENTRY), ...shorts(VERSION), ...facts, ...shorts(0, 0, 0), ...longs(0, place), ...name);
    stored.push(header, content);
    place += header.length + content.length;
  }
  const count = Object.keys(files).length;
  const end = [...longs(END), ...shorts(0, 0, count, count), ...longs(directory.length, place), ...shorts(0)];
  return new Blob([...stored, Uint8Array.of(...directory, ...end)], { type: `${KIND}.sheet` });
}

/** @param {Cell[][]} rows */
export const workbookOf = (rows) => zip(workbook(rows));
