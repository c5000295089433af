// Cells as spreadsheets put them on the clipboard:
// tabs between cells, lines between rows, and quotes round the odd ones.

const CELL = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))(\t|\n|$)/gy;

/** @param {string} text @returns {string[][]} */
export function cellsIn(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(CELL)) {
    // A spreadsheet adds quotes only where it must, so any others were typed.
    const wasAdded = quoted !== undefined && /[\t\n]|""/.test(quoted);
    rows.at(-1)?.push(wasAdded ? quoted.replaceAll('""', '"') : (bare ?? `"${quoted}"`));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** @param {string[][]} rows */
export function asText(rows) {
  const spelt = (/** @type {string} */ cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => row.map(spelt).join("\t")).join("\n");
}

/**
 * A spreadsheet prefers this, which lets it be told that +1 Attack is no formula.
 * @param {string[][]} rows
 */
export function asHtml(rows) {
  const table = document.createElement("table");
  for (const row of rows) {
    const line = table.insertRow();
    for (const text of row) line.insertCell().innerText = text;
  }
  const asWords = ` style="mso-number-format:'\\@'" sdnum="1033;0;@"`;
  const marked = table.outerHTML.replace(/<td>(?!-?[\d.]*<\/td>)/g, `<td${asWords}>`);
  return marked.replaceAll("<br>", '<br style="mso-data-placement:same-cell">');
}
