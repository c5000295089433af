// What can be done from anywhere, by a button or a key. A view with actions of its own adds them while it is shown.
import { useLayoutEffect } from "preact/hooks";
import { game, isBusy } from "./game.js";
import { toggleTheme } from "./look.js";
import { go, linkTo, place, visit } from "./place.js";
import { redo, save, toRedo, toUndo, undo } from "./saving.js";
import { unsaved } from "./typing.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string[]} [keys] such as "Ctrl+S", where Ctrl is Command on a Mac
 * @property {boolean} [isForFields] whether its keys work while the cursor is in a field
 * @property {() => unknown} [when]
 * @property {() => unknown} run
 */

const IS_MAC = /Mac|iP/.test(navigator.platform);

/** @satisfies {Record<string, Action>} */
export const ACTIONS = {
  save: {
    label: "Save",
    keys: ["Ctrl+S"],
    isForFields: true,
    when: () => unsaved().length && !isBusy.value,
    run: save,
  },
  undo: { label: "Undo", keys: ["Ctrl+Z"], when: () => toUndo() && !isBusy.value, run: undo },
  redo: { label: "Redo", keys: ["Ctrl+Shift+Z", "Ctrl+Y"], when: () => toRedo() && !isBusy.value, run: redo },
  print: { label: "Print", keys: ["Ctrl+P"], isForFields: true, run: () => visit(linkTo({ view: "print" })) },
  search: {
    label: "Search",
    keys: ["/"],
    when: () => document.getElementById("search"),
    run: () => document.getElementById("search")?.focus(),
  },
  replace: {
    label: "Find and replace",
    keys: ["Ctrl+Shift+F"],
    isForFields: true,
    when: () => !game.value.isReadOnly,
    run: () => go({ dialog: "replace" }),
  },
  problems: {
    label: "Show or hide the problems",
    keys: ["F8"],
    isForFields: true,
    run: () => go({ problems: place.value.problems ? "" : "open" }, false),
  },
  theme: { label: "Light or dark", run: toggleTheme },
  keys: { label: "Keys", keys: ["?"], run: () => go({ dialog: "keys" }) },
};

/** @type {Set<Record<string, Action>>} */
const viewActions = new Set();

/**
 * In a view.
 * @param {Record<string, Action>} actions
 */
export function useActions(actions) {
  useLayoutEffect(() => {
    viewActions.add(actions);
    return () => viewActions.delete(actions);
  }, [actions]);
}

/**
 * The view's own come first.
 * @returns {Action[]}
 */
export const presentActions = () => [...viewActions, ACTIONS].flatMap((actions) => Object.values(actions));

/** @param {Action} action */
export const applies = (action) => !action.when || Boolean(action.when());

/** @param {string} keys */
export const keysAsShown = (keys) => (IS_MAC ? keys.replace("Ctrl+", "⌘").replace("Shift+", "⇧") : keys);

/** @param {KeyboardEvent} event */
function keysOf(event) {
  const isLetter = /^[a-z]$/i.test(event.key);
  // A sign such as ? needs Shift on some keyboards and not on others.
  const hasShift = event.shiftKey && (isLetter || event.key.length > 1);
  const held = [(event.ctrlKey || event.metaKey) && "Ctrl", event.altKey && "Alt", hasShift && "Shift"];
  return [...held.filter(Boolean), isLetter ? event.key.toUpperCase() : event.key].join("+");
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (!event.key || event.defaultPrevented || event.isComposing || document.querySelector("dialog")) return;
  const fields = "input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable]";
  const isInField = event.target instanceof Element && event.target.matches(fields);
  const keys = keysOf(event);
  const fitting = presentActions().filter((each) => each.keys?.includes(keys) && (each.isForFields || !isInField));
  const action = fitting.find(applies);
  // The browser's own Save is never what is meant.
  if (action || (fitting.length && keys === "Ctrl+S")) event.preventDefault();
  action?.run();
}
