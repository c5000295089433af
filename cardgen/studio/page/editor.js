// One card, large, drawn again by cardgen as its fields are typed.
import { bringIn } from "./art.js";
import { extent, Face } from "./face.js";
import { Fields } from "./fields.js";
import { addCard } from "./gallery.js";
import { FaultLine } from "./problems.js";
import { ask, pictureAt } from "./server.js";
import { act, chosenItems, go, link, store, type, update } from "./store.js";
import { html, useLayoutEffect, useRef, useState } from "./vendor/preact.js";

/** One request at a time, and then only the newest. @param {object} request @returns {Sketch | null} */
function useSketch(request) {
  const [sketch, setSketch] = useState(/** @type {Sketch | null} */ (null));
  const queue = useRef({ next: /** @type {object | null} */ (null), isRunning: false, picture: "" }).current;
  useLayoutEffect(() => {
    queue.next = request;
    if (queue.isRunning) return;
    queue.isRunning = true;
    (async () => {
      for (let wanted = queue.next; wanted; wanted = queue.next) {
        queue.next = null;
        /** @type {Sketch | null} */
        const drawn = await ask("sketch", wanted).catch(() => null);
        queue.picture = drawn?.picture || queue.picture;
        if (drawn) setSketch({ ...drawn, picture: queue.picture });
      }
      queue.isRunning = false;
    })();
  }, [JSON.stringify(request)]);
  return sketch;
}

/** @param {Item} item */
async function remove(item) {
  if (store.isBusy || !(await act("remove", { key: item.key }))) return;
  const { [item.key]: _, ...typing } = store.typing;
  go({ card: "", field: "" });
  update({ typing, notice: { text: `Removed ${item.name}. Undo brings it back.`, isError: false } });
}

/** @param {Item} item @param {number} step */
export function neighbour(item, step) {
  const items = chosenItems();
  return items[items.indexOf(item) + step]?.key ?? "";
}

/** @param {{item: Item, deck: Deck}} props */
export function Editor({ item, deck }) {
  const [side, setSide] = useState(/** @type {"front" | "back"} */ ("front"));
  const typing = store.typing[item.key] ?? {};
  const fields = Object.fromEntries(Object.entries(typing).map(([field, { text }]) => [field, text]));
  const isNarrow = innerWidth < 760;
  const [across, down] = extent(deck);
  const scale = Math.min(
    (isNarrow ? innerWidth - 32 : innerWidth * 0.5 - 60) / across,
    (isNarrow ? innerHeight * 0.36 : innerHeight - 270) / down,
    16,
  );
  const pixels = (Math.max(...deck.size) + 2 * store.game.bleed) * scale;
  const sketch = useSketch({
    key: item.key,
    fields,
    side,
    pixels: Math.round(Math.min(pixels * devicePixelRatio, 1100)),
    version: store.game.version,
  });
  const saved = store.game.problems.filter((problem) => problem.cards.includes(item.key) && problem.severity !== "note");
  const faults = Object.keys(typing).length ? (sketch?.problems ?? []) : saved;
  const name = item[side];

  /** @param {DragEvent} event */
  function onDrop(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    bringIn(event.dataTransfer.files[0], (text) => type(item.key, "art", { text, was: typing.art?.was ?? item.fields.art ?? "" }));
  }
  /** @param {number} step @param {string} label */
  const stepper = (step, label) =>
    html`<button class="quiet" disabled=${!neighbour(item, step)} onClick=${() => go({ card: neighbour(item, step), field: "" })}>${label}</button>`;
  return html`<div class="editor" onDrop=${onDrop} onDragOver=${(/** @type {DragEvent} */ event) => event.preventDefault()}>
    <section class="stage" aria-label="The card">
      <div class="line"><a href=${link({ card: "", field: "" })}>← All cards</a><span class="gap" />${stepper(-1, "‹ Previous")}${stepper(1, "Next ›")}</div>
      <div class="large"><${Face} deck=${{ ...deck, outline: item.outlines[Number(side === "back")] ?? deck.outline }} scale=${scale} label=${item.name} source=${sketch?.picture || (name && pictureAt(name, pixels))} /></div>
      <p class="aside fitted">${sketch?.fitted.map(([text, points]) => html`<span>“${text.slice(0, 16)}${text.length > 16 ? "…" : ""}” <b>${Number(points.toFixed(2))} pt</b></span>`)}</p>
      ${item.back && html`<button class="quiet" onClick=${() => setSide(side === "back" ? "front" : "back")}>Turn it over</button>`}
    </section>
    <section class="form" aria-label="Its fields">
      <div class="heading">
        <h2>${item.name} <small>${deck.name}</small></h2>
        ${
          ["card", "token", "divider"].includes(deck.kind) &&
          html`<span><button class="quiet" onClick=${() => addCard("duplicate", item.key)}>Duplicate</button>
          <button class="quiet" onClick=${() => remove(item)}>Remove</button></span>`
        }
      </div>
      <${Fields} item=${item} />
      <div class="faults" aria-live="polite">${faults.map((fault) => html`<${FaultLine} fault=${fault} />`)}</div>
    </section>
  </div>`;
}
