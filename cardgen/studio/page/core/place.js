// Where the designer is. It is all in the address, so that Back and a reload work.
import { Store } from "./store.js";

/** @typedef {Record<string, string | undefined>} Place */

/**
 * The secret comes in the address that cardgen opened, and is taken out of it.
 * @returns {Place}
 */
function fromAddress() {
  const { secret, ...rest } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (secret) {
    localStorage.setItem("secret", secret);
    history.replaceState(null, "", `/#${new URLSearchParams(rest)}`);
  }
  return rest;
}

export const place = new Store(fromAddress());
/** A page is about one game for as long as it is loaded. With none, it is the start page. */
export const gameId = place.value.game ?? "";

addEventListener("hashchange", () => {
  const next = fromAddress();
  if ((next.game ?? "") === gameId) place.set(next);
  else location.reload();
});

/** @param {Place} parts */
const addressOf = (parts) =>
  `#${new URLSearchParams(Object.entries(parts).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;

/**
 * The address of the present place, with some parts changed.
 * @param {Place} changes
 */
export const link = (changes) => addressOf({ ...place.value, ...changes });

/**
 * The address of a view, with nothing left over from this one.
 * @param {Place} parts
 */
export const linkTo = (parts) => addressOf({ game: gameId, problems: place.value.problems, ...parts });

/** @param {string} address @param {boolean} isStep whether Back should return to here */
export function visit(address, isStep = true) {
  history[isStep ? "pushState" : "replaceState"](null, "", address);
  place.set(fromAddress());
}

/** @param {Place} changes @param {boolean} isStep */
export const go = (changes, isStep = true) => visit(link(changes), isStep);
