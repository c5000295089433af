// The pages of some files, each of which can be enlarged.
import { html } from "../core/html.js";
import { pictureAt } from "../core/server.js";
import { plural } from "../core/words.js";
import { enlarge } from "./enlarged.js";
import { inPixels } from "./face.js";
import { Rows } from "./rows.js";

const GAP = 18;
const EDGE = 20;
const CAPTION = 38;

/** @param {{file: DocumentView, number: number, scale: number}} props */
function Page({ file, number, scale }) {
  const { picture, size, caption } = file.pages[number - 1];
  const label = `Page ${number} of ${file.name}`;
  const style = inPixels({ width: size[0] * scale, height: size[1] * scale });
  return html`
    <figure class="page" style=${{ width: style.width }}>
      <button class="bare" onClick=${() => enlarge(label, picture)}>
        <img alt=${label} src=${pictureAt(picture, Math.max(...size) * scale)} style=${style} />
      </button>
      <figcaption>${number}${caption && ` · ${caption}`}</figcaption>
    </figure>
  `;
}

/** @param {DocumentView} file @param {number} room @param {number} usualScale @param {boolean} hasHeading */
function rowsOf(file, room, usualScale, hasHeading) {
  const widest = Math.max(...file.pages.map((page) => page.size[0]));
  const scale = Math.min(usualScale, room / widest);
  const columns = Math.max(1, Math.floor((room + GAP) / (widest * scale + GAP)));
  const heading = html`
    <div class="heading">
      <h2>
        ${file.title || file.name} <small>${file.title && `${file.name}, `}${plural(file.pages.length, "page")}</small>
      </h2>
    </div>
  `;
  const rows = [{ key: file.name, height: hasHeading ? 56 : EDGE, draw: () => hasHeading && heading }];
  for (let first = 0; first < file.pages.length; first += columns) {
    const pages = file.pages.slice(first, first + columns);
    rows.push({
      key: `${file.name} ${first}`,
      height: Math.ceil(Math.max(...pages.map((page) => page.size[1])) * scale + CAPTION),
      draw: () => pages.map((_, n) => html`<${Page} file=${file} number=${first + n + 1} scale=${scale} />`),
    });
  }
  return rows;
}

/**
 * `scale` is in pixels to a millimetre.
 * @param {{name: string, files: DocumentView[], scale: number, hasHeadings?: boolean}} props
 */
export function Pages({ name, files, scale, hasHeadings = true }) {
  /** @param {number} width */
  const rows = (width) => files.flatMap((file) => rowsOf(file, width - 2 * EDGE, scale, hasHeadings));
  return html`<${Rows} name=${name} rows=${rows} />`;
}
