// The layout that is open: its objects, which of them are selected, and the way to change them.
import { complain, notice } from "../core/notices.js";
import { ask, reasonOf } from "../core/server.js";
import { Store } from "../core/store.js";
import { FILE, typedIn, typeInFile } from "../core/typing.js";
import { around } from "./boxes.js";

/** @typedef {Routes["layout"]["takes"]["steps"][0]} Step */
/** @typedef {{key: string, side: "front" | "back", file: LayoutFile, pixels: number}} Subject */

export const view = new Store(/** @type {LayoutView | null} */ (null));
/** How many gestures have yet to be drawn. */
export const waiting = new Store(0);
export const selected = new Store(/** @type {string[]} */ ([]));

/** @type {Subject | null} */
let subject = null;
let queue = Promise.resolve();
let shownFor = "";

/**
 * With whatever has not been saved.
 * @param {LayoutFile} file
 */
export const textNow = (file) => typedIn(FILE, file.name)?.text ?? file.text;

/** @param {string} name what follows the word Undo @param {() => Step[]} stepsNow */
async function send(name, stepsNow) {
  if (!subject) return;
  const { key, side, file, pixels } = subject;
  const steps = stepsNow();
  const text = textNow(file);
  const before = selected.value;
  const question = (/** @type {string} */ about) => JSON.stringify([subject, about]);
  if (!steps.length && shownFor === question(text)) return;
  try {
    const next = await ask("layout", { key, side, text, selected: before, steps, pixels });
    if (subject?.file.name !== file.name) return;
    shownFor = JSON.stringify([{ key, side, file, pixels }, next.text]);
    if (steps.length && notice.value?.isError) notice.set(null);
    if (next.text !== text) typeInFile(file.name, next.text, file.text, name);
    // A layout that can't be drawn keeps its last picture. What was clicked meanwhile stays selected.
    view.set({ ...next, picture: next.picture || (view.value?.picture ?? "") });
    if (selected.value === before) selected.set(next.selected);
  } catch (error) {
    complain(reasonOf(error));
    if (view.value) view.set({ ...view.value });
  }
}

/**
 * Gestures are carried out in order, each on what the last has left.
 * @param {string} name
 * @param {Step[] | (() => Step[])} steps
 */
export function perform(name, steps) {
  const chosen = selected.value;
  const wasIdle = waiting.value === 0;
  waiting.set(waiting.value + 1);
  queue = queue.then(async () => {
    if (wasIdle) selected.set(chosen);
    await send(name, typeof steps === "function" ? steps : () => steps);
    waiting.set(waiting.value - 1);
  });
  return queue;
}

/** @param {Subject | null} next */
export function show(next) {
  if (next?.file.name !== subject?.file.name) {
    view.set(null);
    selected.set([]);
    shownFor = "";
  }
  subject = next;
  perform("", []);
}

/** @param {string | undefined} key */
export const objectOf = (key) => view.value?.objects.find((object) => object.key === key);

export const chosenObjects = () => selected.value.flatMap((key) => objectOf(key) ?? []);

/**
 * Itself, and then each group that it is in.
 * @param {ObjectView | undefined} object
 * @returns {ObjectView[]}
 */
export const lineage = (object) => (object ? [object, ...lineage(objectOf(object.parent))] : []);

/** @param {ObjectView} object */
export const isLocked = (object) => lineage(object).some((each) => each.settings.locked);

/**
 * What moves when it is dragged: a stack chooses the places of all that is in it.
 * @param {ObjectView} object
 */
export const moverOf = (object) => lineage(object).find((each) => !each.isArranged) ?? object;

/**
 * Those that have a place on this card, with none inside another.
 * @param {ObjectView[]} objects
 */
export function placeable(objects) {
  const free = [...new Set(objects)].filter((object) => object.box && !isLocked(object));
  const apart = free.filter(
    (object) =>
      !lineage(object)
        .slice(1)
        .some((holder) => free.includes(holder)),
  );
  return /** @type {(ObjectView & {box: TurnedBox})[]} */ (apart);
}

export const movers = () => placeable(chosenObjects().map(moverOf));

/** @param {{box: TurnedBox}[]} objects */
export const boxAround = (objects) => (objects.length ? around(objects.map((object) => object.box)) : null);

/**
 * @param {string} name
 * @param {() => (ObjectView & {box: TurnedBox})[]} objects
 * @param {(box: TurnedBox, all: TurnedBox[]) => TurnedBox} where
 */
export function place(name, objects, where) {
  return perform(name, () => {
    const all = objects();
    const boxes = all.map((object) => object.box);
    return all.length
      ? [{ do: "place", boxes: Object.fromEntries(all.map(({ key, box }) => [key, where(box, boxes)])) }]
      : [];
  });
}

/** @param {string} name @param {string} value @param {string} label */
export const assign = (name, value, label = name) => perform(`changing the ${label}`, [{ do: "assign", name, value }]);
