// A folder of pictures, each of which finds the card that has its name.
import { edit } from "../core/game.js";
import { html } from "../core/html.js";
import { askDesigner, complain, tell } from "../core/notices.js";
import { undo } from "../core/saving.js";
import { asUpload, reasonOf } from "../core/server.js";
import { listing, plural } from "../core/words.js";

const BYTES_AT_ONCE = 90e6;
const MOST_NAMED = 20;

/** @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    return [await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder is handed over a part at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const each of entries) files.push(...(await filesIn(each)));
  }
}

/**
 * With all that is in any folder.
 * @param {DragEvent} event
 */
export async function droppedFiles({ dataTransfer }) {
  const plain = [...(dataTransfer?.files ?? [])];
  const entries = [...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const hasFolder = entries.some((entry) => entry.isDirectory);
  const files = hasFolder ? (await Promise.all(entries.map(filesIn))).flat() : plain;
  return files.filter((file) => !file.name.startsWith("."));
}

/** @param {File[]} files */
function inBatches(files) {
  /** @type {File[][]} */
  const batches = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes + file.size > BYTES_AT_ONCE) {
      batches.push([]);
      bytes = 0;
    }
    bytes += file.size;
    batches.at(-1)?.push(file);
  }
  return batches;
}

/** @param {string[]} names */
const some = (names) =>
  listing(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

/** @param {File[]} files */
export async function matchPictures(files) {
  /** @type {Matched} */
  const all = { cards: [], strays: [], undrawn: [] };
  for (const batch of inBatches(files)) {
    const pictures = await Promise.all(batch.map(asUpload)).catch((error) => complain(reasonOf(error)));
    const matched = pictures && (await edit("match_pictures", { pictures }))?.answer;
    if (!matched) return;
    for (const name of /** @type {const} */ (["cards", "strays", "undrawn"])) all[name].push(...matched[name]);
  }
  const found = `${plural(all.cards.length, "card")} got a picture`;
  if (!all.strays.length && !all.undrawn.length) {
    return all.cards.length && tell(`${found}.`, { label: "Undo", run: undo });
  }
  const body = html`
    ${
      all.strays.length > 0 &&
      html`<p>No one card has the name of ${some(all.strays)}. Rename each for its card, or drop it on the card.</p>`
    }
    ${all.undrawn.length > 0 && html`<p>The layout of ${some(all.undrawn)} has no place for a picture.</p>`}
  `;
  await askDesigner(found, body, []);
}
