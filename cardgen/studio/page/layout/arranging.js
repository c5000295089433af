// The editor's actions: what can be done to the selected objects, by a button or a key.
import { edgesOf } from "./boxes.js";
import { assign, chosenObjects, isLocked, movers, objectOf, perform, place, selected, view } from "./working.js";

/** @typedef {import("../core/actions.js").Action} Action */

const NUDGE = 0.25;
const BIG_NUDGE = 2;
const COPY_SHIFT = 2;

const isAny = () => selected.value.length > 0;
const isFree = () => isAny() && !chosenObjects().some(isLocked);

/**
 * From the bottom up.
 * @param {ObjectView} object
 */
const siblingsOf = (object) => view.value?.objects.filter((each) => each.parent === object.parent) ?? [];

/** @param {1 | -1} way @param {boolean} isAllTheWay */
function nextInOrder(way, isAllTheWay) {
  const [first] = chosenObjects();
  const siblings = first ? siblingsOf(first) : [];
  const inOrder = way > 0 ? siblings : siblings.toReversed();
  const beyond = inOrder.slice(inOrder.findLastIndex((each) => selected.value.includes(each.key)) + 1);
  return isAllTheWay ? beyond.at(-1) : beyond[0];
}

/** @param {string} label @param {string} keys @param {1 | -1} way @param {boolean} isAllTheWay @returns {Action} */
const reordering = (label, keys, way, isAllTheWay) => ({
  label,
  keys: [keys],
  when: () => nextInOrder(way, isAllTheWay),
  run: () =>
    perform("reordering", () => {
      const target = nextInOrder(way, isAllTheWay)?.key;
      return target ? [{ do: "restack", target, where: way > 0 ? "above" : "below" }] : [];
    }),
});

/** @param {string} way @param {number} across @param {number} down @returns {[string, Action][]} */
const nudging = (way, across, down) =>
  [NUDGE, BIG_NUDGE].map((step) => [
    `${way} ${step}`,
    {
      label: `Move ${step} mm`,
      keys: [`${step === NUDGE ? "" : "Shift+"}Arrow${way}`],
      when: () => movers().length && document.activeElement?.closest(".canvas"),
      run: () => place("moving", movers, (box) => ({ ...box, cx: box.cx + across * step, cy: box.cy + down * step })),
    },
  ]);

function duplicate() {
  const isArranged = chosenObjects().some((object) => object.isArranged);
  const shift = isArranged ? 0 : COPY_SHIFT;
  return perform("duplicating", [{ do: "duplicate" }, { do: "shift", across: shift, down: shift }]);
}

function selectAll() {
  const isTop = (/** @type {ObjectView} */ object) => !object.parent || objectOf(object.parent)?.kind === "layer";
  const objects = view.value?.objects.filter((each) => isTop(each) && each.kind !== "layer" && !isLocked(each)) ?? [];
  selected.set(objects.map((object) => object.key));
}

/** @param {string} label @param {"group" | "stack" | "row"} kind @param {string[]} [keys] @returns {Action} */
const gathering = (label, kind, keys) => ({
  label,
  keys,
  when: isFree,
  run: () => perform(`making a ${kind}`, [{ do: "gather", kind }]),
});

export const LAYOUT_ACTIONS = {
  remove: {
    label: "Remove",
    keys: ["Delete", "Backspace"],
    when: isFree,
    run: () => perform("removing", [{ do: "remove" }]),
  },
  duplicate: { label: "Duplicate", keys: ["Ctrl+D"], when: isAny, run: duplicate },
  oppose: {
    label: "Copy to the opposite corner",
    when: () => isAny() && chosenObjects().every((object) => object.canTurn),
    run: () => perform("copying to the opposite corner", [{ do: "duplicate" }, { do: "oppose" }]),
  },
  group: gathering("Group", "group", ["Ctrl+G"]),
  stack: gathering("Make a stack", "stack"),
  row: gathering("Make a row", "row"),
  ungroup: {
    label: "Ungroup",
    keys: ["Ctrl+Shift+G"],
    when: () => isFree() && chosenObjects().every((object) => ["group", "stack", "row"].includes(object.kind)),
    run: () => perform("ungrouping", [{ do: "ungroup" }]),
  },
  lock: {
    label: "Lock or unlock",
    keys: ["L"],
    when: isAny,
    run: () => assign("locked", chosenObjects()[0].settings.locked ? "" : "true", "lock"),
  },
  forward: reordering("Bring forward", "]", 1, false),
  backward: reordering("Send backward", "[", -1, false),
  front: reordering("Bring to the front", "}", 1, true),
  back: reordering("Send to the back", "{", -1, true),
  all: { label: "Select all", keys: ["Ctrl+A"], run: selectAll },
  outward: {
    label: "Select what holds it, or nothing",
    keys: ["Escape"],
    when: isAny,
    run: () => selected.set([chosenObjects()[0]?.parent].filter(Boolean)),
  },
  ...Object.fromEntries(
    [nudging("Left", -1, 0), nudging("Right", 1, 0), nudging("Up", 0, -1), nudging("Down", 0, 1)].flat(),
  ),
};

/**
 * Several line up with each other, and one by itself with the card's safe zone.
 * @param {DeckView} deck
 * @param {"across" | "down"} axis
 * @param {number} share 0 for the left or top, to 1 for the right or bottom
 */
export function align({ size: [width, height], safe }, axis, share) {
  /** @param {import("./boxes.js").Edges} edges */
  const lineOf = ({ left, top, right, bottom }) =>
    axis === "across" ? left + share * (right - left) : top + share * (bottom - top);
  return place("aligning", movers, (box, all) => {
    const zone = { left: safe, top: safe, right: width - safe, bottom: height - safe };
    const shift = lineOf(all.length > 1 ? edgesOf(all) : zone) - lineOf(edgesOf([box]));
    return axis === "across" ? { ...box, cx: box.cx + shift } : { ...box, cy: box.cy + shift };
  });
}

/**
 * The first and the last stay where they are.
 * @param {"cx" | "cy"} axis
 */
export function spaceEvenly(axis) {
  return place("spacing evenly", movers, (box, all) => {
    const inOrder = all.toSorted((a, b) => a[axis] - b[axis]);
    const first = inOrder[0][axis];
    const last = inOrder[all.length - 1][axis];
    return { ...box, [axis]: first + ((last - first) * inOrder.indexOf(box)) / (all.length - 1) };
  });
}
