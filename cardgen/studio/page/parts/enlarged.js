// A page or a face, as large as the window and larger.
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { pictureAt } from "../core/server.js";
import { Store } from "../core/store.js";
import { IconButton } from "./buttons.js";
import { Dialog } from "./dialog.js";

const LARGEST = 6;
const shown = new Store(/** @type {{title: string, picture: string} | null} */ (null));

/** @param {string} title @param {string} picture */
export const enlarge = (title, picture) => shown.set({ title, picture });

/** @param {{title: string, picture: string}} props */
function Zooming({ title, picture }) {
  const [zoom, setZoom] = useState(1);
  return html`
    <${Dialog} title=${title} size="full" onClose=${() => shown.set(null)}>
      <div class="enlarged" tabindex="0">
        <img
          src=${pictureAt(picture, 2200)}
          alt=${title}
          style=${{ width: `${zoom * 100}%`, height: `${zoom * 100}%` }}
          onClick=${() => setZoom(zoom > 1 ? 1 : 2.5)}
        />
      </div>
      <div class="line zooming">
        <${IconButton}
          icon="minus"
          label="Smaller"
          disabled=${zoom <= 1}
          onClick=${() => setZoom(Math.max(zoom / 1.6, 1))}
        />
        <${IconButton} icon="plus" label="Larger" disabled=${zoom >= LARGEST} onClick=${() => setZoom(zoom * 1.6)} />
      </div>
    <//>
  `;
}

export function Enlarged() {
  const picture = shown.use();
  return picture && html`<${Zooming} ...${picture} />`;
}
