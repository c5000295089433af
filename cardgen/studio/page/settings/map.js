// A board's map, to paint with the pointer.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { edit, game } from "../core/game.js";
import { html } from "../core/html.js";
import { pictureAt } from "../core/server.js";
import { Face, pixelsOf, shapeOf } from "../parts/face.js";
import { TextInput } from "../parts/inputs.js";
import { useRoom } from "../parts/measuring.js";

const AROUND = 32;

/** @param {{deck: DeckView, card: CardView, map: MapView}} props */
export function MapPainter({ deck, card, map }) {
  const [box, [width, height]] = useRoom();
  const [brush, setBrush] = useState({ symbol: map.brushes[0]?.[0] ?? "", newKind: "" });
  // A kind is saved with the first cell that it is painted on.
  const [newKinds, setNewKinds] = useState(/** @type {string[]} */ ([]));
  const [stroke, setStroke] = useState(/** @type {string[]} */ ([]));
  const painting = useRef(/** @type {Set<string> | null} */ (null));
  const scale = Math.max(Math.min((width - AROUND) / deck.size[0], (height - AROUND) / deck.size[1]), 0);
  useLayoutEffect(() => painting.current || setStroke([]), [card.front]);

  /** @param {string[]} cells */
  async function paint(cells) {
    const before = card.front;
    const result = await edit("paint_map", { board: deck.key, cells, ...brush });
    if (result) {
      setBrush({ symbol: result.answer, newKind: "" });
      setNewKinds(newKinds.filter((kind) => kind !== brush.newKind));
    }
    const { isChecking, items } = game.value;
    if (!result || (!isChecking && items.some((each) => each.front === before))) setStroke([]);
    else setTimeout(() => painting.current || setStroke([]), 1500);
  }

  /** @param {PointerEvent} event */
  function onPointer(event) {
    if (event.type === "pointerdown" && !game.value.isReadOnly) painting.current = new Set();
    const cells = painting.current;
    if (!cells) return;
    const name = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-cell");
    if (name) setStroke([...cells.add(name)]);
    if (event.type !== "pointerup" && event.type !== "pointerleave") return;
    painting.current = null;
    if (cells.size) paint([...cells]);
  }

  /** @param {[string, string]} entry */
  const brushButton = ([symbol, kind]) => html`
    <button
      class="quiet"
      aria-pressed=${!brush.newKind && brush.symbol === symbol}
      onClick=${() => setBrush({ symbol, newKind: "" })}
    >
      ${kind || symbol}
    </button>
  `;
  /** @param {string} label @param {number} axis */
  const side = (label, axis) => html`
    <label class="line">
      ${label}
      <${TextInput}
        type="number"
        class="short"
        min="1"
        value=${String(map.size?.[axis])}
        onDone=${(/** @type {string} */ typed) => {
          const [rows, columns] = (map.size ?? [1, 2]).with(axis, Math.round(Number(typed)));
          return edit("resize_map", { board: deck.key, rows, columns });
        }}
      />
    </label>
  `;
  /** @param {From} event */
  function onNewKind({ currentTarget }) {
    const newKind = currentTarget.value.trim();
    currentTarget.value = "";
    if (!newKind) return;
    setNewKinds([...new Set([...newKinds, newKind])]);
    setBrush({ symbol: "", newKind });
  }
  /** @param {string} newKind */
  const newBrushButton = (newKind) => html`
    <button class="quiet" aria-pressed=${brush.newKind === newKind} onClick=${() => setBrush({ symbol: "", newKind })}>
      ${newKind}
    </button>
  `;
  return html`
    <div class="view">
      <div class="tools wrapping">
        <span class="aside">Paint with</span>
        ${map.brushes.map(brushButton)}
        ${newKinds.map(newBrushButton)}
        <input aria-label="A new kind of space" placeholder="+ A new kind" size="10" onChange=${onNewKind} />
        <span class="gap" />
        ${map.size && html`${side("Rows", 0)}${side("Columns", 1)}`}
      </div>
      <div class="fills large" ref=${box}>
        <div>
          <${Face}
            ...${shapeOf(deck, card, "front")}
            scale=${scale}
            label=${deck.name}
            source=${card.front && pictureAt(card.front, pixelsOf(deck.size, scale))}
          />
          <svg
            class="cells"
            viewBox="0 0 ${deck.size.join(" ")}"
            role="img"
            aria-label="The map's cells"
            onPointerDown=${onPointer}
            onPointerMove=${onPointer}
            onPointerUp=${onPointer}
            onPointerLeave=${onPointer}
          >
            ${map.cells.map(
              ({ name, outline }) =>
                html`<path key=${name} data-cell=${name} d=${outline} class=${stroke.includes(name) ? "wet" : ""} />`,
            )}
          </svg>
        </div>
      </div>
    </div>
  `;
}
