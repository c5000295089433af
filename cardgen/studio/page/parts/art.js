// Choosing a picture: one of the icons, one of the game's own, or a new one.
import { useState } from "preact/hooks";
import { edit } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { complain } from "../core/notices.js";
import { go } from "../core/place.js";
import { ask, asUpload, reasonOf, useAnswer } from "../core/server.js";
import { type } from "../core/typing.js";
import { sentence } from "../core/words.js";
import { FileButton } from "./buttons.js";
import { Dialog } from "./dialog.js";
import { Empty } from "./faults.js";
import { GameIcon } from "./icons.js";
import { droppedFiles, matchPictures } from "./many_pictures.js";

/**
 * Copies it into the game.
 * @param {File} file
 * @returns {Promise<string | undefined>} its name there
 */
export async function bringIn(file) {
  const picture = await asUpload(file).catch((error) => complain(reasonOf(error)));
  return picture ? (await edit("add_picture", { picture }))?.answer : undefined;
}

/**
 * A picture that is dropped on a card becomes its art.
 * @param {DragEvent} event
 * @param {CardView} card
 */
export async function dropArt(event, card) {
  if (!event.dataTransfer?.files.length) return;
  event.stopPropagation();
  event.preventDefault();
  const [file, ...others] = await droppedFiles(event);
  if (others.length) return matchPictures([file, ...others]);
  if (!file) return;
  const form = await ask("card_form", { key: card.key }).catch((error) => complain(reasonOf(error)));
  if (!form) return;
  const field = form.fields.find((each) => each.key === form.pictureField);
  if (!field) return complain(`The layout of ${card.name} has no place for a picture, so nothing was changed.`);
  if (field.whyNot) return complain(`The picture of ${card.name} can't be changed here. ${sentence(field.whyNot)}`);
  const name = await bringIn(file);
  if (!name) return;
  type(card, field.key, name, !field.canDiffer);
  go({ card: card.key, field: field.key });
}

/** @param {{onChoose: (name: string) => void, onClose: () => void}} props */
export function ArtPicker({ onChoose, onClose }) {
  const [word, setWord] = useState("");
  const found = useAnswer("pictures_named", { word: word.trim().toLowerCase(), most: 120 }).answer;
  /** @param {File[]} files */
  async function onFiles([file]) {
    const name = await bringIn(file);
    if (name) onChoose(name);
  }
  return html`
    <${Dialog} title="Choose a picture" size="large" onClose=${onClose}>
      <div class="line">
        <input
          type="search"
          class="grows"
          aria-label="Search the icons"
          placeholder="Search the icons"
          onInput=${withValue(setWord)}
        />
        <${FileButton} accept="image/*" onFiles=${onFiles}>Bring a picture in…<//>
      </div>
      <div class="line">
        ${found?.files.map((name) => html`<button onClick=${() => onChoose(name)}>${name}</button>`)}
      </div>
      <div class="icons">
        ${found?.icons.map(
          ({ name, path }) => html`
            <button class="quiet" onClick=${() => onChoose(name)}>
              <${GameIcon} path=${path} />
              ${name}
            </button>
          `,
        )}
      </div>
      ${found && !found.icons.length && html`<${Empty}>No icon has that in its name.<//>`}
    <//>
  `;
}
