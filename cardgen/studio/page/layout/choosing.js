// The ready layouts, each shown on the deck's own cards.
import { edit, game } from "../core/game.js";
import { html } from "../core/html.js";
import { complain } from "../core/notices.js";
import { linkTo } from "../core/place.js";
import { offerToSave } from "../core/saving.js";
import { asUpload, pictureAt, reasonOf, useAnswer } from "../core/server.js";
import { FileButton } from "../parts/buttons.js";
import { Dialog } from "../parts/dialog.js";
import { Face, pixelsOf } from "../parts/face.js";
import { Empty } from "../parts/faults.js";

const SIDE = 200;

/** @param {{deck: DeckView, side: "front" | "back", isFirst?: boolean, onChosen?: () => void}} props */
export function Layouts({ deck, side, isFirst, onChosen }) {
  const { answer, refusal } = useAnswer("ready_layouts", { deck: deck.key, side }, [deck.size, deck.columns]);
  const scale = SIDE / Math.max(...deck.size);
  const saveFirst = () =>
    offerToSave("A layout is fitted to the cards as they are saved. Your changes are kept either way.");
  /** @param {string} name */
  async function use(name) {
    if ((await saveFirst()) && (await edit("use_layout", { deck: deck.key, side, name }))) onChosen?.();
  }
  /** @param {File[]} files */
  async function onFiles([file]) {
    const drawing = await asUpload(file).catch((error) => complain(reasonOf(error)));
    if (drawing && (await saveFirst()) && (await edit("use_drawing", { deck: deck.key, side, drawing }))) onChosen?.();
  }
  /** @param {LayoutOffer} layout */
  const offer = ({ name, label, about, picture }) => html`
    <li key=${name}>
      <button class="quiet" disabled=${game.value.isReadOnly} onClick=${() => use(name)}>
        <${Face}
          size=${deck.size}
          outline=${deck.outline}
          scale=${scale}
          source=${picture && pictureAt(picture, pixelsOf(deck.size, scale))}
          label=""
        />
        <b>${label}</b>
        <small>${about}</small>
      </button>
    </li>
  `;
  if (answer && !answer.length) {
    const settings = linkTo({ view: "settings", at: JSON.stringify([deck.section, deck.ownName]) });
    return html`
      <${Empty}>
        <p>cardgen draws ${deck.name} from its settings.</p>
        <a href=${settings}>Change those</a>
      <//>
    `;
  }
  return html`
    <div class="heading">
      <div>
        ${isFirst && html`<h2>Choose a layout to start from</h2>`}
        <p class="aside">It is fitted to ${deck.name}, and then you can change all of it.</p>
      </div>
      ${
        !game.value.isReadOnly &&
        html`<${FileButton} accept=".svg" onFiles=${onFiles}>Open a drawing from Inkscape or Figma…<//>`
      }
    </div>
    ${
      answer
        ? html`<ul class="layouts">${answer.map(offer)}</ul>`
        : html`<${Empty} isWaiting=${!refusal}>${refusal || "Trying each on your cards…"}<//>`
    }
  `;
}

/** @param {{deck: DeckView, side: "front" | "back", onClose: () => void}} props */
export const ChoosingDialog = ({ deck, side, onClose }) => html`
  <${Dialog} title="Choose another layout" size="full" onClose=${onClose}>
    <${Layouts} deck=${deck} side=${side} onChosen=${onClose} />
  <//>
`;
