// One card, large, drawn again by cardgen as its fields are typed.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useActions } from "../core/actions.js";
import { duplicate, neighbour, openCard, remove } from "../core/cards.js";
import { useFindings } from "../core/checking.js";
import { deckOf, game } from "../core/game.js";
import { html } from "../core/html.js";
import { look } from "../core/look.js";
import { go, link, place } from "../core/place.js";
import { ask, pictureAt, reasonOf, useAnswer } from "../core/server.js";
import { typedOn, typing } from "../core/typing.js";
import { dropArt } from "../parts/art.js";
import { ActionButton } from "../parts/buttons.js";
import { enlarge } from "../parts/enlarged.js";
import { extent, Face, pixelsOf, shapeOf } from "../parts/face.js";
import { Empty, Fault } from "../parts/faults.js";
import { useRoom } from "../parts/measuring.js";
import { PlacingArt } from "../parts/placing_art.js";
import { Tick } from "../parts/tools.js";
import { Fields } from "./fields.js";

const LARGEST_SCALE = 16;
const MOST_PIXELS = 1100;
const AROUND = 24;

/**
 * One request at a time, and then only the newest.
 * @param {Routes["sketch"]["takes"] | null} request
 */
function useSketch(request) {
  const [state, setState] = useState({ sketch: /** @type {Sketch | null} */ (null), failure: "" });
  const queue = useRef({ next: request, isRunning: false, last: state.sketch }).current;
  async function work() {
    queue.isRunning = true;
    for (let wanted = queue.next; wanted; wanted = queue.next) {
      queue.next = null;
      try {
        const drawn = await ask("sketch", wanted);
        queue.last = { ...drawn, picture: drawn.picture || (queue.last?.picture ?? "") };
        setState({ sketch: queue.last, failure: "" });
      } catch (error) {
        setState({ sketch: queue.last, failure: reasonOf(error) });
      }
    }
    queue.isRunning = false;
  }
  useLayoutEffect(() => {
    queue.next = request;
    if (!queue.isRunning) work();
  }, [JSON.stringify(request), game.value.revision]);
  return state;
}

/**
 * The card as it is being typed, with what is wrong with it.
 * @param {{
 *   card: CardView,
 *   deck: DeckView,
 *   side?: "front" | "back",
 *   pictureField?: string,
 *   draft?: Record<string, string>,
 * }} props
 */
export function LiveCard({ card, deck, side = "front", pictureField, draft }) {
  typing.use();
  const showsBleed = look.use().trim;
  const { problems } = useFindings();
  const [box, [width, height]] = useRoom();
  const [across, down] = extent(deck.size, showsBleed);
  const scale = Math.max(Math.min((width - AROUND) / across, (height - AROUND) / down, LARGEST_SCALE), 0);
  const pixels = pixelsOf(deck.size, scale);
  const fields = { ...typedOn(card.key), ...draft };
  const request = { key: card.key, fields, side, pixels: Math.round(Math.min(pixels * devicePixelRatio, MOST_PIXELS)) };
  const { sketch, failure } = useSketch(width ? request : null);
  const found = problems.filter((each) => each.cards.includes(card.key) && !each.language).map((each) => each.fault);
  // While the whole game is being tried, the sketch knows sooner.
  const isTyped = Object.keys(fields).length > 0;
  const faults = (isTyped && sketch ? sketch.faults : found).filter((fault) => fault.severity !== "note");
  // A box gets its fan of cards only when the whole game is drawn.
  const isSketched = isTyped || deck.kind !== "box";
  const source = (isSketched && sketch?.picture) || (card[side] && pictureAt(card[side], pixels));
  /** @param {[string, number]} fitted */
  const size = ([text, points]) => html`
    <span>
      “${text.slice(0, 16)}
      ${text.length > 16 ? "…" : ""}” <b>${Number(points.toFixed(1))} pt</b>
    </span>
  `;
  return html`
    <div class="large" ref=${box}>
      <div>
        <button
          class="bare"
          aria-label="Enlarge"
          tabindex="-1"
          onClick=${() => card[side] && enlarge(card.name, card[side])}
        >
          ${
            scale > 0 &&
            html`<${Face} ...${shapeOf(deck, card, side)} ...${{ scale, source, showsBleed }} label=${card.name} />`
          }
        </button>
        ${
          pictureField &&
          side === "front" &&
          html`<${PlacingArt} field=${pictureField} ...${{ card, deck, scale, showsBleed }} />`
        }
      </div>
    </div>
    <p class="aside fitted roomy">${sketch?.fitted.map(size)}</p>
    <div class="faults" aria-live="polite">
      ${failure && isTyped && html`<p class="fault warning">The picture is not up to date. ${failure}</p>`}
      ${faults.map((fault) => html`<${Fault} fault=${fault} />`)}
    </div>
  `;
}

/** @param {{card: CardView, deck: DeckView}} props */
function OpenCard({ card, deck }) {
  const [side, setSide] = useState(/** @type {"front" | "back"} */ ("front"));
  const form = useAnswer("card_form", { key: card.key }, game.value.revision).answer;
  const canBeChanged = () => form && !form.whyFixed && !game.value.isReadOnly;
  /** @param {number} step */
  const stepping = (step) => ({
    isForFields: true,
    when: () => neighbour(step),
    run: () => go({ card: neighbour(step)?.key, field: "" }),
  });
  const actions = {
    close: {
      label: "All cards",
      keys: ["Escape"],
      isForFields: true,
      run: () => go({ card: "", field: "", near: card.key }),
    },
    previous: { label: "Previous card", keys: ["PageUp"], ...stepping(-1) },
    next: { label: "Next card", keys: ["PageDown"], ...stepping(1) },
    turn: { label: "Turn it over", when: () => card.back, run: () => setSide(side === "back" ? "front" : "back") },
    duplicate: { label: "Duplicate", when: canBeChanged, run: () => duplicate(card) },
    remove: { label: "Remove", when: canBeChanged, run: () => remove([card]) },
  };
  useActions(actions);
  return html`
    <div class="editor" onDrop=${(/** @type {DragEvent} */ event) => dropArt(event, card)}>
      <section class="stage" aria-label="The card">
        <div class="line">
          <${ActionButton} action=${actions.close} icon="back" hasLabel />
          <span class="gap" />
          <span class="roomy"><${Tick} name="trim" label="Bleed" /></span>
          ${card.back && html`<${ActionButton} action=${actions.turn} icon="turn" />`}
          <${ActionButton} action=${actions.previous} icon="up" />
          <${ActionButton} action=${actions.next} icon="down" />
        </div>
        <${LiveCard}
          card=${card}
          deck=${deck}
          side=${card.back ? side : "front"}
          pictureField=${canBeChanged() && form?.pictureField}
        />
      </section>
      <section class="sheet" aria-label="Its fields">
        <div class="heading">
          <h2 tabindex="-1">${card.name} <small>${[deck.name, ...(form?.alsoIn ?? [])].join(", ")}</small></h2>
          ${
            canBeChanged() &&
            html`
              <span class="line">
                <${ActionButton} action=${actions.duplicate} icon="copy" />
                <${ActionButton} action=${actions.remove} icon="bin" />
              </span>
            `
          }
        </div>
        ${form && html`<${Fields} card=${card} form=${form} />`}
      </section>
    </div>
  `;
}

export function Card() {
  const { isChecking } = game.use();
  place.use();
  const card = openCard();
  const deck = deckOf(card?.deck);
  if (card && deck) return html`<${OpenCard} key=${card.key} card=${card} deck=${deck} />`;
  if (isChecking) return html`<${Empty} isWaiting>Drawing the game…<//>`;
  return html`
    <${Empty}>
      <p>This card is no longer in the game.</p>
      <a href=${link({ card: "", field: "" })}>All cards</a>
    <//>
  `;
}
