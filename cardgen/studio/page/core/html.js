// A game's text only ever goes into the page as text, which is how Preact puts it there.
import htm from "htm";
import { h } from "preact";

export const html = htm.bind(h);

/** @param {unknown[]} names Those that are not text are left out. */
export const classes = (...names) => names.filter((name) => name && typeof name === "string").join(" ");

/**
 * A handler of an input's events, which hands on what the input holds.
 * @param {(value: string) => unknown} take
 */
export const withValue = (take) => (/** @type {From} */ event) => take(event.currentTarget.value);
