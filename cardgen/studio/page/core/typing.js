// What has been typed and not yet saved. It is kept in the browser, where a reload, a restart or another tab finds it.
import { cardOf, game } from "./game.js";
import { complain } from "./notices.js";
import { gameId } from "./place.js";
import { Store } from "./store.js";

/** @typedef {Typed & {name: string}} Typing `name` is the card's, for when it has gone. */
/** @typedef {{name: string, before: Map<string, Typing | null>, afterSave: number}} TypingStep */

/** The key that stands for a whole file, whose name is then the field. */
export const FILE = "file";
const PREFIX = `typing ${gameId} `;

/** @param {{key: string, field: string, language: string}} typed */
const idOf = ({ key, field, language }) => JSON.stringify([key, field, language]);

function stored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}[`));
  return new Map(keys.map((key) => [key.slice(PREFIX.length), JSON.parse(localStorage[key])]));
}

/** @type {Store<Map<string, Typing>>} */
export const typing = new Store(stored());
export const steps = new Store({ done: /** @type {TypingStep[]} */ ([]), undone: /** @type {TypingStep[]} */ ([]) });
addEventListener("storage", (event) => event.key?.startsWith(PREFIX) && typing.set(stored()));

/** @param {Map<string, Typing | null>} changes @returns {Map<string, Typing | null>} what undoes them */
function apply(changes) {
  const all = new Map(typing.value);
  const before = new Map([...changes.keys()].map((id) => [id, all.get(id) ?? null]));
  for (const [id, typed] of changes) {
    if (typed) all.set(id, typed);
    else all.delete(id);
  }
  typing.set(all);
  try {
    for (const [id, typed] of changes) {
      if (typed) localStorage.setItem(PREFIX + id, JSON.stringify(typed));
      else localStorage.removeItem(PREFIX + id);
    }
  } catch {
    complain("The browser has no room for more unsaved typing. Save before you close this page.");
  }
  return before;
}

/** @param {string} name what follows the word Undo @param {Map<string, Typing | null>} changes */
function applyAsStep(name, changes) {
  const before = apply(changes);
  const { done } = steps.value;
  const last = done.at(-1);
  const afterSave = game.value.lastStep;
  // Letters typed one after another in a field are one step.
  const goesOn = last?.name === name && last.afterSave === afterSave && name.startsWith("typing");
  const isSameField = goesOn && [...changes.keys()].every((id) => last.before.has(id));
  steps.set({ done: isSameField ? done : [...done, { name, before, afterSave }], undone: [] });
}

/**
 * In an edition, words belong to that language. Numbers and pictures are the same in all.
 * @param {string} key
 * @param {string} field
 */
function languageOf(key, field) {
  const card = cardOf(key);
  const { language, languages } = game.value;
  const isTranslated = card && language !== languages[0]?.code && (field in card.originals || !card.fields[field]);
  return isTranslated ? language : "";
}

/** @param {string} key @param {string} field */
export const typedIn = (key, field) => typing.value.get(idOf({ key, field, language: languageOf(key, field) }));

/**
 * What a card's field shows.
 * @param {CardView} card
 * @param {string} field
 */
export const textOf = (card, field) => typedIn(card.key, field)?.text ?? card.fields[field] ?? "";

/**
 * By field, in the language on show.
 * @param {string} key
 * @returns {Record<string, string>}
 */
export function typedOn(key) {
  const own = [...typing.value.values()].filter((typed) => typed.key === key && typedIn(key, typed.field) === typed);
  return Object.fromEntries(own.map(({ field, text }) => [field, text]));
}

/**
 * One gesture, which may fill many fields.
 * @param {string} name @param {{card: CardView, field: string, text: string, isShared?: boolean}[]} entries
 */
export function typeAll(name, entries) {
  const changes = new Map();
  for (const { card, field, text, isShared } of entries) {
    const earlier = typedIn(card.key, field);
    const saved = card.fields[field] ?? "";
    const where = { key: card.key, field, language: languageOf(card.key, field) };
    const typed = { ...where, name: card.name, text, was: earlier?.was ?? saved };
    changes.set(idOf(where), text === saved ? null : { ...typed, isShared: isShared ?? earlier?.isShared ?? false });
  }
  if (changes.size) applyAsStep(name, changes);
}

/** @param {CardView} card @param {string} field @param {string} text @param {boolean} [isShared] */
export const type = (card, field, text, isShared) =>
  typeAll(`typing on ${card.name}`, [{ card, field, text, isShared }]);

/**
 * @param {string} file
 * @param {string} text
 * @param {string} saved what the file has now
 * @param {string} step its name
 */
export function typeInFile(file, text, saved, step = `typing in ${file}`) {
  const where = { key: FILE, field: file, language: "" };
  const typed = { ...where, name: file, text, was: typedIn(FILE, file)?.was ?? saved, isShared: false };
  applyAsStep(step, new Map([[idOf(where), text === saved ? null : typed]]));
}

/** @param {Typing[]} dropped */
export const revert = (dropped) => applyAsStep("reverting", new Map(dropped.map((typed) => [idOf(typed), null])));

/**
 * After a clash: it is to be saved over what the file has now.
 * @param {Typing} typed
 * @param {string} now
 */
export const insist = (typed, now) => apply(new Map([[idOf(typed), { ...typed, was: now }]]));

/**
 * What was typed while they were being saved is kept.
 * @param {Typing[]} saved
 */
export function forget(saved) {
  const changes = new Map();
  for (const typed of saved) {
    const now = typing.value.get(idOf(typed));
    const was = typed.key === FILE ? typed.text : (cardOf(typed.key)?.fields[typed.field] ?? "");
    changes.set(idOf(typed), !now || now.text === typed.text ? null : { ...now, was });
  }
  apply(changes);
  steps.set({ done: [], undone: [] });
}

/**
 * The step that Undo or Redo would take, unless a saved one comes first.
 * @param {"done" | "undone"} from
 */
export function nextStep(from) {
  const step = steps.value[from].at(-1);
  return step?.afterSave === game.value.lastStep ? step : undefined;
}

/** @param {"done" | "undone"} from @param {TypingStep} step */
export function reverse(from, step) {
  const to = from === "done" ? "undone" : "done";
  const opposite = { ...step, before: apply(step.before) };
  steps.change({ [from]: steps.value[from].slice(0, -1), [to]: [...steps.value[to], opposite] });
}

/**
 * Whether its field has come to say something else meanwhile.
 * @param {Typing} typed
 */
export function clashes(typed) {
  const card = cardOf(typed.key);
  if (!card || typedIn(typed.key, typed.field) !== typed) return false;
  const now = card.fields[typed.field] ?? "";
  return now !== typed.was && now !== typed.text.trim();
}

/**
 * Its card has gone from the files.
 * @param {Typing} typed
 */
export const isStranded = (typed) => typed.key !== FILE && !cardOf(typed.key);

/** Typing on a card that was removed here waits, unseen, in case Undo brings the card back. */
export const unsaved = () =>
  [...typing.value.values()].filter((typed) => !(isStranded(typed) && game.value.removed.includes(typed.key)));

/** What Save would send. */
export const saveable = () => unsaved().filter((typed) => !isStranded(typed) && !clashes(typed));

/** @param {Typing[]} all @returns {Typed[]} */
export const forServer = (all) => all.map(({ name: _, ...typed }) => typed);
