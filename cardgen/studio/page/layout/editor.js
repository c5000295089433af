// The layout editor: a real card on a canvas, its layers, their settings, and the whole deck beneath.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useActions } from "../core/actions.js";
import { neighbour } from "../core/cards.js";
import { cardOf, deckOf, game } from "../core/game.js";
import { html } from "../core/html.js";
import { go, linkTo, place } from "../core/place.js";
import { useAnswer } from "../core/server.js";
import { FILE, typedIn, typing } from "../core/typing.js";
import { listing } from "../core/words.js";
import { IconButton } from "../parts/buttons.js";
import { Code } from "../parts/code.js";
import { extent, Face, pixelsOf, shapeOf } from "../parts/face.js";
import { Empty, Fault } from "../parts/faults.js";
import { Icon } from "../parts/icons.js";
import { Menu } from "../parts/inputs.js";
import { useRoom } from "../parts/measuring.js";
import { NoCards } from "../views/gallery.js";
import { Adding } from "./adding.js";
import { LAYOUT_ACTIONS } from "./arranging.js";
import { Canvas } from "./canvas.js";
import { ChoosingDialog, Layouts } from "./choosing.js";
import { Layers } from "./layers.js";
import { Panel } from "./panel.js";
import { Strip } from "./strip.js";
import { perform, selected, show, textNow, view, waiting } from "./working.js";

/** @typedef {Pick<CardView, "key" | "name" | "outlines">} Shown A card, or a diagram. */
/** @typedef {{deck: DeckView, card: Shown, side: "front" | "back", file: LayoutFile}} Open */

const AROUND = 72;
const MOST_PIXELS = 2200;
const PAUSE = 200;

/** @param {Open & {zoom: number}} props */
function Stage({ deck, card, side, file, zoom }) {
  const [box, [width, height]] = useRoom();
  const [across, down] = extent(deck.size, true);
  const scale = Math.max(Math.min((width - AROUND) / across, (height - AROUND) / down), 0.2) * zoom;
  const pixels = Math.min(Math.round(pixelsOf(deck.size, scale) * devicePixelRatio), MOST_PIXELS);
  const text = textNow(file);
  const shown = view.use();
  useEffect(() => {
    if (!width) return;
    const timer = setTimeout(() => show({ key: card.key, side, file, pixels }), file.kind === "drawn" ? 0 : PAUSE);
    return () => clearTimeout(timer);
  }, [card.key, side, file, text, pixels, width > 0]);
  const { outline } = shapeOf(deck, card, side);
  const picture =
    file.kind === "drawn" && !game.value.isReadOnly
      ? html`
          <${Canvas}
            deck=${deck}
            outline=${outline}
            scale=${scale}
            onOpen=${() => document.getElementById("words")?.focus()}
          />
        `
      : html`
          <${Face}
            ...${shapeOf(deck, card, side)}
            scale=${scale}
            source=${shown?.picture}
            label=${card.name}
            showsBleed
          />
        `;
  const faults = shown?.faults.filter((fault) => fault.severity !== "note") ?? [];
  const canBeFitted = file.kind === "drawn" && faults[0]?.code === "template-size";
  const refit = html`
    <button class="main" onClick=${() => perform("fitting it to its size", [{ do: "refit" }])}>
      Fit it to this size
    </button>
  `;
  return html`
    <div class="easel" aria-busy=${waiting.use() > 0}>
      <div class="surface" ref=${box}>${shown ? picture : html`<${Empty} isWaiting />`}</div>
      ${
        faults.length > 0 &&
        html`<div class="faults over"><${Fault} fault=${faults[0]}>${canBeFitted && refit}<//></div>`
      }
    </div>
  `;
}

/** @param {Open & {zoom: number}} props */
function Drawn(props) {
  useActions(LAYOUT_ACTIONS);
  const inspector = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => inspector.current?.scrollTo(0, 0), [String(selected.use())]);
  return html`
    <div class="fills drawing">
      <${Layers} />
      <${Stage} ...${props} />
      <div class="inspector" ref=${inspector}><${Panel} deck=${props.deck} /></div>
    </div>
  `;
}

/** @param {Open & {zoom: number}} props */
const Programmed = (props) => html`
  <div class="banner">
    <p>${props.file.name} opens as text, because ${props.file.whyNot || "this game is an example"}.</p>
  </div>
  <div class="fills halves">
    <div class="view"><${Code} key=${props.file.name} file=${props.file.name} line=${0} /></div>
    <${Stage} ...${props} />
  </div>
`;

/**
 * Between a save and the file's new text, the editor must not fall back to the old.
 * @param {Shown} card
 * @param {"front" | "back"} side
 */
function useLayoutFile(card, side) {
  const { answer, refusal, isWaiting } = useAnswer("layout_file", { key: card.key, side }, game.value.revision);
  const held = useRef({ answer, file: answer, typed: /** @type {string | undefined} */ (undefined) }).current;
  if (answer !== held.answer) Object.assign(held, { answer, file: answer, typed: undefined });
  const typed = held.file ? typedIn(FILE, held.file.name)?.text : undefined;
  if (held.file && isWaiting && typed === undefined && held.typed !== undefined) {
    held.file = { ...held.file, text: held.typed };
  }
  held.typed = typed;
  return { file: held.file, refusal };
}

/** @param {string} file */
const titleOf = (file) => `Diagram: ${file.replace(/^.*\/|\.svg$/g, "")}`;

/** @param {{value: string}} props */
function Subjects({ value }) {
  const { decks, diagrams } = game.use();
  const offers = [...decks.map((each) => [each.key, each.name]), ...diagrams.map((file) => [file, titleOf(file)])];
  return html`
    <${Menu}
      aria-label="Deck"
      value=${value}
      offers=${offers}
      onDone=${(/** @type {string} */ key) => go({ deck: key, card: "", side: "" })}
    />
  `;
}

/** @param {{zoom: number, onZoom: (zoom: number) => void}} props */
const Zooming = ({ zoom, onZoom }) => html`
  <span class="buttons">
    <${IconButton}
      icon="minus"
      label="Zoom out"
      disabled=${zoom <= 1}
      onClick=${() => onZoom(Math.max(zoom / 1.5, 1))}
    />
    <${IconButton} icon="plus" label="Zoom in" disabled=${zoom > 7} onClick=${() => onZoom(zoom * 1.5)} />
  </span>
`;

/**
 * To the editor it is a deck of one card, with no columns.
 * @param {{name: string}} props
 */
function Diagram({ name }) {
  const { isReadOnly } = game.use();
  typing.use();
  const [zoom, setZoom] = useState(1);
  const card = { key: name, name: titleOf(name), outlines: [] };
  const { file, refusal } = useLayoutFile(card, "front");
  useLayoutEffect(() => () => show(null), []);
  const size = view.use()?.size ?? [184, 70];
  const deck = { key: name, kind: "diagram", size, outline: `M0 0H${size[0]}V${size[1]}H0Z`, safe: 0, columns: [] };
  const isDrawn = file?.kind === "drawn" && !isReadOnly;
  const editor = html`<${isDrawn ? Drawn : Programmed} ...${{ deck, card, side: "front", file, zoom }} />`;
  return html`
    <div class="view diagram">
      <div class="tools">
        <${Subjects} value=${name} />
        ${isDrawn && html`<${Adding} isForDiagram />`}
        <span class="gap" />
        <a class="button quiet" href=${linkTo({ view: "rulebook" })}>See it in the rulebook</a>
        <${Zooming} zoom=${zoom} onZoom=${setZoom} />
      </div>
      ${file ? editor : html`<${Empty} isWaiting=${!refusal}>${refusal}<//>`}
    </div>
  `;
}

/** @param {{deck: DeckView, card: CardView, side: "front" | "back"}} props */
function DeckLayout({ deck, card, side }) {
  const { isReadOnly } = game.use();
  typing.use();
  const [zoom, setZoom] = useState(1);
  const [isChoosing, setChoosing] = useState(false);
  const { file, refusal } = useLayoutFile(card, side);
  useLayoutEffect(() => () => show(null), []);
  /** @param {string} label @param {string} key @param {number} step */
  const stepping = (label, key, step) => ({
    label,
    keys: [key],
    when: () => neighbour(step, card)?.deck === deck.key,
    run: () => go({ card: neighbour(step, card)?.key }, false),
  });
  useActions({ previous: stepping("Previous card", "PageUp", -1), next: stepping("Next card", "PageDown", 1) });
  const isOwn = file && ["drawn", "programmed"].includes(file.kind);
  const isDrawn = file?.kind === "drawn" && !isReadOnly;
  const hasBacks = ["card", "token", "divider"].includes(deck.kind);
  /** @param {"front" | "back"} which @param {string} label */
  const tab = (which, label) => html`
    <button class="quiet" aria-pressed=${side === which} onClick=${() => go({ side: which }, false)}>${label}</button>
  `;
  function body() {
    if (refusal) {
      return html`
        <div class="padded"><p class="fault error">${refusal}</p></div>
        <div class="scrolls"><${Layouts} deck=${deck} side=${side} /></div>
      `;
    }
    if (!file) return html`<${Empty} isWaiting />`;
    if (!isOwn) return html`<div class="scrolls"><${Layouts} deck=${deck} side=${side} isFirst /></div>`;
    return html`
      <${isDrawn ? Drawn : Programmed} ...${{ deck, card, side, file, zoom }} />
      <${Strip} deck=${deck} card=${card} side=${side} file=${file.name} text=${textNow(file)} />
    `;
  }
  return html`
    <div class="view">
      <div class="tools">
        <${Subjects} value=${deck.key} />
        ${hasBacks && html`<span class="buttons">${tab("front", "Front")}${tab("back", "Back")}</span>`}
        ${isDrawn && html`<${Adding} />`}
        <span class="gap" />
        ${
          isOwn &&
          file.alsoFor.length > 0 &&
          html`
            <span class="aside" title=${listing(file.alsoFor)}>
              Also for ${file.alsoFor.length > 1 ? `${file.alsoFor.length} others` : file.alsoFor[0]}
            </span>
          `
        }
        ${
          isOwn &&
          !isReadOnly &&
          html`
            <button class="quiet" onClick=${() => setChoosing(true)}><${Icon} name="layout" />Another layout…</button>
          `
        }
        ${isOwn && html`<${Zooming} zoom=${zoom} onZoom=${setZoom} />`}
      </div>
      ${body()}
      ${isChoosing && html`<${ChoosingDialog} deck=${deck} side=${side} onClose=${() => setChoosing(false)} />`}
    </div>
  `;
}

export function LayoutEditor() {
  const { decks, items, diagrams } = game.use();
  const where = place.use();
  if (diagrams.includes(where.deck ?? "")) return html`<${Diagram} key=${where.deck} name=${where.deck} />`;
  const deck = deckOf(cardOf(where.card)?.deck ?? where.deck) ?? decks[0];
  const inDeck = items.filter((each) => each.deck === deck?.key);
  const card = cardOf(where.card) ?? inDeck.find((each) => each.count) ?? inDeck[0];
  const side = where.side === "back" ? "back" : "front";
  return deck && card
    ? html`<${DeckLayout} key=${deck.key + side} deck=${deck} card=${card} side=${side} />`
    : html`<${NoCards} />`;
}
