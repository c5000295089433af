// Small helps with English.

/** @param {number} count @param {string} noun @param {string} many */
export const plural = (count, noun, many = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : many}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * cardgen's messages have no capital and no full stop.
 * @param {string} text
 */
export const sentence = (text) => capitalised(text) + (/[.?!:]$|^$/.test(text) ? "" : ".");

/** @param {string[]} names */
export const listing = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * For searching, which sees neither case, accents nor the kind of quote mark.
 * @param {string} text
 */
export const folded = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();
