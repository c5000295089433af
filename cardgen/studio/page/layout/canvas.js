// The card as cardgen draws it, with handles over it.
// Only the handles follow the pointer; the picture comes on letting go.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, html } from "../core/html.js";
import { toggled } from "../core/lists.js";
import { BLEED, extent, toSafeZone } from "../parts/face.js";
import { boxOf, carried, depthIn, edgesOf, outward, resized, snapping } from "./boxes.js";
import {
  boxAround,
  chosenObjects,
  isLocked,
  lineage,
  movers,
  objectOf,
  place,
  placeable,
  selected,
  view,
} from "./working.js";

/** @typedef {import("./boxes.js").Point} Point */
/**
 * @typedef {{
 *   kind: "move" | "resize" | "turn" | "pick",
 *   start: Point,
 *   handle: Point,
 *   objects: (ObjectView & {box: TurnedBox})[],
 *   from: TurnedBox,
 * }} Drag
 */
/** @typedef {{drag: Drag, to: TurnedBox, lines: (number | null)[]}} Preview */

// In pixels.
const HANDLE = 8;
const REACH = 6;
const SLOP = 3;
const TURNER = 22;
const MARGIN = 34;

/** @type {Point[]} */
const HANDLES = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const CURSORS = ["nwse", "ns", "nesw", "ew"];

/** @param {TurnedBox} box */
const areaOf = (box) => box.width * box.height;

/**
 * The smallest thing under the point, so that a wash over the whole card doesn't hide the rest.
 * @param {Point} point
 * @param {number} reach
 */
function objectAt(point, reach) {
  /** @param {ObjectView & {box: TurnedBox}} object */
  function isHit({ box, kind, settings }) {
    const isHollow = settings.fill === "none" && kind === "rectangle";
    return depthIn(box, point) > -reach / 2 && !(isHollow && depthIn(box, point) > reach);
  }
  const all = view.value?.objects.filter(
    (each) => each.box && !["group", "layer"].includes(each.kind) && !isLocked(each),
  );
  const hits = /** @type {(ObjectView & {box: TurnedBox})[]} */ (all ?? []).filter(isHit).reverse();
  return hits.sort((a, b) => areaOf(a.box) - areaOf(b.box))[0];
}

/**
 * A group is selected whole, until the designer has gone into it.
 * @param {ObjectView} object
 */
function pickFor(object) {
  const entered = new Set(chosenObjects().flatMap((each) => lineage(each).slice(1)));
  const isClosed = (/** @type {ObjectView} */ each) => each.kind === "group" && !each.isArranged && !entered.has(each);
  return lineage(object).findLast(isClosed) ?? object;
}

/**
 * The card's own lines, and the edges and middles of all that is not being dragged.
 * @param {DeckView} deck
 * @param {ObjectView[]} dragged
 */
function snapLines({ size, safe }, dragged) {
  /** @param {ObjectView} object */
  function isApart(object) {
    const isInside = lineage(object).some((each) => dragged.includes(each));
    const isAround = dragged.some((each) => lineage(each).includes(object));
    return !isInside && !isAround;
  }
  const others = (view.value?.objects ?? []).flatMap((object) =>
    object.box && !object.isArranged && isApart(object) ? [edgesOf([object.box])] : [],
  );
  const [across, down] = size.map((length) => [length / 2, safe, length - safe, 0, length, -BLEED, length + BLEED]);
  return [
    [...across, ...others.flatMap(({ left, right }) => [left, right, (left + right) / 2])],
    [...down, ...others.flatMap(({ top, bottom }) => [top, bottom, (top + bottom) / 2])],
  ];
}

/**
 * @param {Drag} drag
 * @param {Point} point
 * @param {PointerEvent} event
 * @param {number[][]} lines
 * @param {number} reach
 * @returns {Preview}
 */
function dragged(drag, [x, y], { shiftKey, altKey }, lines, reach) {
  const { kind, start, handle, from } = drag;
  const snap = (/** @type {number[]} */ mine, /** @type {number} */ axis) =>
    snapping(mine, altKey ? [] : lines[axis], reach);
  if (kind === "pick") {
    const edges = {
      left: Math.min(x, start[0]),
      right: Math.max(x, start[0]),
      top: Math.min(y, start[1]),
      bottom: Math.max(y, start[1]),
    };
    return { drag, to: boxOf(edges), lines: [] };
  }
  if (kind === "turn") {
    const angle = (Math.atan2(x - from.cx, from.cy - y) * 180) / Math.PI;
    const round = Math.round(angle / 15) * 15;
    const isRound = shiftKey || (!altKey && round % 45 === 0 && Math.abs(round - angle) < 4);
    return { drag, to: { ...from, angle: isRound ? round : Math.round(angle) }, lines: [] };
  }
  if (kind === "resize") {
    const isUpright = from.angle % 180 === 0;
    const [across, down] = [x, y].map((at, axis) => snap(isUpright && handle[axis] ? [at] : [], axis));
    return {
      drag,
      to: resized(from, handle, [x + across.shift, y + down.shift], shiftKey),
      lines: [across.line, down.line],
    };
  }
  let dx = x - start[0];
  let dy = y - start[1];
  if (shiftKey) [dx, dy] = Math.abs(dx) > Math.abs(dy) ? [dx, 0] : [0, dy];
  const { left, top, right, bottom } = edgesOf([from]);
  const across = snap(dx ? [left + dx, from.cx + dx, right + dx] : [], 0);
  const down = snap(dy ? [top + dy, from.cy + dy, bottom + dy] : [], 1);
  return {
    drag,
    to: { ...from, cx: from.cx + dx + across.shift, cy: from.cy + dy + down.shift },
    lines: [across.line, down.line],
  };
}

/** @param {Preview} preview */
function finish({ drag, to }) {
  if (drag.kind !== "pick") {
    const name = { move: "moving", resize: "resizing", turn: "turning" }[drag.kind];
    return place(
      name,
      () => drag.objects,
      (box) => carried(box, drag.from, to),
    );
  }
  const area = edgesOf([to]);
  /** @param {ObjectView} object */
  function isInArea({ box, kind, isArranged }) {
    if (!box || kind === "layer" || isArranged) return false;
    const { left, top, right, bottom } = edgesOf([box]);
    return left >= area.left && right <= area.right && top >= area.top && bottom <= area.bottom;
  }
  const inside = placeable(view.value?.objects.filter(isInArea) ?? []);
  selected.set(inside.map((object) => object.key));
}

/** @param {{box: TurnedBox, kind: string}} props */
const Outline = ({ box, kind }) => html`
  <rect
    class=${kind}
    x=${-box.width / 2}
    y=${-box.height / 2}
    width=${box.width}
    height=${box.height}
    transform="translate(${box.cx} ${box.cy}) rotate(${box.angle})"
  />
`;

/**
 * @param {{box: TurnedBox, pixel: number, canTurn: boolean, onGrab: (kind: Drag["kind"], handle: Point) => void}} props
 */
function Handles({ box, pixel, canTurn, onGrab }) {
  const side = HANDLE * pixel;
  /**
   * A thin box has no room for all of them.
   * @param {Point} handle
   */
  function hasRoom([across, down]) {
    const isFlat = box.height <= pixel;
    if (!across && box.width <= 2.5 * side) return false;
    return down ? !isFlat : isFlat || box.height > 2.5 * side;
  }
  /** @param {Point} handle @param {number} number */
  function square(handle, number) {
    const [x, y] = outward(box, [(handle[0] * box.width) / 2, (handle[1] * box.height) / 2]);
    const cursor = `${CURSORS[(number + Math.round((box.angle + 360) / 45)) % 4]}-resize`;
    return (
      hasRoom(handle) &&
      html`
        <rect
          class="handle"
          data-handle=${handle.join(" ")}
          x=${x - side / 2}
          y=${y - side / 2}
          width=${side}
          height=${side}
          style=${{ cursor }}
          onPointerDown=${() => onGrab("resize", handle)}
        />
      `
    );
  }
  const [x, y] = outward(box, [0, -box.height / 2 - TURNER * pixel]);
  return html`
    ${HANDLES.map(square)}
    ${
      canTurn &&
      html`
        <circle class="handle turner" cx=${x} cy=${y} r=${side * 0.6} onPointerDown=${() => onGrab("turn", [0, 0])} />
      `
    }
  `;
}

/**
 * `scale` is in pixels to a millimetre.
 * @param {{deck: DeckView, outline: string, scale: number, onOpen: () => void}} props
 */
export function Canvas({ deck, outline, scale, onOpen }) {
  const shown = view.use();
  selected.use();
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const [preview, setPreview] = useState(/** @type {Preview | null} */ (null));
  const [hovered, setHovered] = useState("");
  const pointer = useRef({
    grabbed: /** @type {[Drag["kind"], Point] | null} */ (null),
    drag: /** @type {Drag | null} */ (null),
    lines: [[0]],
    last: preview,
    wasHeld: false,
  }).current;
  // The outline waits where it was dropped until the new picture has come.
  useLayoutEffect(() => pointer.drag || setPreview(null), [shown]);
  const pixel = 1 / scale;

  /** @param {MouseEvent} event @returns {Point} */
  function pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {PointerEvent} event @param {Point} point @returns {Drag["kind"]} */
  function select({ shiftKey }, point) {
    const hit = objectAt(point, REACH * pixel);
    const picked = hit && pickFor(hit);
    /** @param {TurnedBox} box */
    const isGround = (box) => areaOf(box) > 0.8 * deck.size[0] * deck.size[1];
    /** @param {ObjectView} object */
    const isHeld = (object) =>
      object.box && depthIn(object.box, point) > 0 && (!isGround(object.box) || object === picked);
    pointer.wasHeld = !shiftKey && chosenObjects().some(isHeld);
    if (pointer.wasHeld) return "move";
    if (!picked) {
      selected.set([]);
      return "pick";
    }
    selected.set(shiftKey ? toggled(selected.value, picked.key) : [picked.key]);
    return isGround(hit.box) ? "pick" : "move";
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const start = pointOf(event);
    const [kind, handle] = pointer.grabbed ?? [
      event.button ? "pick" : select(event, start),
      /** @type {Point} */ ([0, 0]),
    ];
    pointer.grabbed = null;
    const objects = kind === "resize" ? placeable(chosenObjects()) : movers();
    const from = boxAround(objects) ?? boxOf({ left: 0, top: 0, right: 0, bottom: 0 });
    if (event.button || (kind !== "pick" && !objects.length)) return;
    Object.assign(pointer, {
      drag: { kind, start, handle, objects, from },
      lines: snapLines(deck, objects),
      last: null,
    });
    svg.current?.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const point = pointOf(event);
    const { drag } = pointer;
    if (!drag) {
      const hit = objectAt(point, REACH * pixel);
      return setHovered(hit ? pickFor(hit).key : "");
    }
    if (!pointer.last && Math.hypot(point[0] - drag.start[0], point[1] - drag.start[1]) < SLOP * pixel) return;
    pointer.last = dragged(drag, point, event, pointer.lines, REACH * pixel);
    setPreview(pointer.last);
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    const { drag, last, wasHeld } = pointer;
    Object.assign(pointer, { drag: null, last: null, wasHeld: false });
    if (last && event.type === "pointerup") finish(last);
    if (!last || last.drag.kind === "pick" || event.type !== "pointerup") setPreview(null);
    // A click on what was already selected picks what is under the pointer.
    const hit = !last && drag?.kind === "move" && wasHeld && objectAt(pointOf(event), REACH * pixel);
    if (hit) selected.set([pickFor(hit).key]);
  }

  /** @param {MouseEvent} event */
  function onDblClick(event) {
    const hit = objectAt(pointOf(event), REACH * pixel);
    if (hit && selected.value.includes(hit.key)) onOpen();
    else if (hit) selected.set([hit.key]);
  }

  const [across, down] = extent(deck.size, true);
  const margin = MARGIN * pixel;
  const chosen = chosenObjects();
  const sized = placeable(chosen);
  const isMoving = preview && preview.drag.kind !== "pick";
  const frame = isMoving ? preview.to : boxAround(sized);
  /** @param {ObjectView} object */
  const canBeResized = ({ isArranged, kind }) =>
    !isArranged || (sized.length === 1 && ["rectangle", "picture", "ellipse"].includes(kind));
  const hasHandles = frame && sized.every(canBeResized);
  const holders = [...new Set(chosen.filter((object) => object.isArranged).map((object) => objectOf(object.parent)))];
  const boxes = isMoving
    ? preview.drag.objects.map(({ box }) => carried(box, preview.drag.from, preview.to))
    : chosen.flatMap(({ box }) => box ?? []);
  const [lineX = null, lineY = null] = preview?.lines ?? [];
  const hover = !preview && objectOf(hovered)?.box;
  return html`
    <svg
      ref=${svg}
      class=${classes("canvas", hovered && "over-object")}
      tabindex="0"
      role="application"
      aria-label="The card. The arrow keys move what is selected."
      viewBox="${-BLEED - margin} ${-BLEED - margin} ${across + 2 * margin} ${down + 2 * margin}"
      width=${across * scale + 2 * MARGIN}
      height=${down * scale + 2 * MARGIN}
      ...${{ onPointerDown, onPointerMove, onPointerUp, onDblClick }}
      onPointerCancel=${onPointerUp}
      onPointerLeave=${() => setHovered("")}
    >
      ${
        shown?.picture &&
        html`
          <image
            href=${shown.picture}
            x=${-BLEED}
            y=${-BLEED}
            width=${across}
            height=${down}
            preserveAspectRatio="none"
          />
        `
      }
      <path class="bleed" d="M${-BLEED} ${-BLEED}h${across}v${down}h${-across}z${outline}" />
      <path class="trim" d=${outline} />
      <path class="safe" d=${outline} transform=${toSafeZone(deck.size, deck.safe)} />
      ${shown?.objects.map(
        (object) => object.overflows && object.box && html`<${Outline} box=${object.box} kind="overflowing" />`,
      )}
      ${hover && html`<${Outline} box=${hover} kind="hovered" />`}
      ${!isMoving && holders.map((holder) => holder?.box && html`<${Outline} box=${holder.box} kind="holder" />`)}
      ${boxes.map((box) => html`<${Outline} box=${box} kind=${isMoving ? "chosen moving" : "chosen"} />`)}
      ${preview?.drag.kind === "pick" && html`<${Outline} box=${preview.to} kind="chosen moving" />`}
      ${lineX !== null && html`<path class="guide" d="M${lineX} ${-BLEED - margin}v${down + 2 * margin}" />`}
      ${lineY !== null && html`<path class="guide" d="M${-BLEED - margin} ${lineY}h${across + 2 * margin}" />`}
      ${
        hasHandles &&
        html`
          <${Handles}
            box=${frame}
            pixel=${pixel}
            canTurn=${sized.every((object) => object.canTurn)}
            onGrab=${(/** @type {Drag["kind"]} */ kind, /** @type {Point} */ handle) =>
              Object.assign(pointer, { grabbed: [kind, handle] })}
          />
        `
      }
    </svg>
  `;
}
