// Choosing a card's art: one of the icons, a picture in the game's art folder, or a new one.
import { Dialog } from "./dialog.js";
import { useView } from "./server.js";
import { act } from "./store.js";
import { html, useState } from "./vendor/preact.js";

/** @param {{path: string}} props */
export const IconShape = ({ path }) => html`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><path d=${path} /></svg>`;

/** Copies it into the game. @param {File | undefined} file @param {(name: string) => void} onChoose */
export async function bringIn(file, onChoose) {
  const result = file && (await act(`art?name=${encodeURIComponent(file.name)}`, file));
  if (result) onChoose(result.name);
}

/** @param {{onChoose: (name: string) => void, onClose: () => void}} props */
export function ArtPicker({ onChoose, onClose }) {
  const [word, setWord] = useState("");
  /** @type {Icons | null} */
  const found = useView(`icons?most=120&word=${encodeURIComponent(word.trim().toLowerCase())}`, "");
  return html`<${Dialog} title="Choose art" onClose=${onClose}>
    <div class="line">
      <input type="search" aria-label="Search the icons" placeholder="Search the icons" onInput=${(/** @type {Typed} */ e) => setWord(e.currentTarget.value)} />
      <label>or bring a picture in <input type="file" accept="image/*" onChange=${(/** @type {Typed} */ e) => bringIn(e.currentTarget.files?.[0], onChoose)} /></label>
    </div>
    <div class="line">${found?.files.map((name) => html`<button onClick=${() => onChoose(name)}>${name}</button>`)}</div>
    <div class="icons">
      ${found?.icons.map(({ name, path }) => html`<button class="quiet" onClick=${() => onChoose(name)}><${IconShape} path=${path} />${name}</button>`)}
    </div>
    ${found && !found.icons.length && html`<p class="empty">No icon has that in its name.</p>`}
  <//>`;
}
