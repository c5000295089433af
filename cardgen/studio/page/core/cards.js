// Which cards are on show, and adding, copying and removing them.
import { cardOf, deckOf, edit, game, isBusy } from "./game.js";
import { tell } from "./notices.js";
import { go, place } from "./place.js";
import { undo } from "./saving.js";
import { typeAll, typedIn, typedOn } from "./typing.js";
import { folded } from "./words.js";

/** @type {WeakMap<CardView, string>} */
const searchable = new WeakMap();

/** @param {CardView} card */
function wordsOf(card) {
  if (!searchable.has(card)) {
    const deck = deckOf(card.deck);
    const words = [card.words, ...Object.values(card.fields), deck?.name, deck?.kind];
    searchable.set(card, folded(words.join(" ")).replace(/\s+/g, " "));
  }
  return searchable.get(card) ?? "";
}

/**
 * Each word must be somewhere on the card, and words in quotes must be together.
 * @param {CardView[]} cards
 */
export function searched(cards) {
  const terms = folded(place.value.search ?? "").matchAll(/"([^"]+)"?|(\S+)/g);
  const wanted = [...terms].map(([, phrase, word]) => phrase ?? word);
  return wanted.length ? cards.filter((card) => wanted.every((term) => wordsOf(card).includes(term))) : cards;
}

/** An expansion is shown by itself. The base game shows its expansions' cards too, so that they can be moved. */
export const cardsOnShow = () => game.value.items.filter((card) => !(game.value.expansion && card.soldIn));

/**
 * With any new name that is not saved yet.
 * @param {CardView} card
 */
export const nameOf = (card) => typedIn(card.key, "name")?.text || card.name;

export function chosenCards() {
  const { deck } = place.value;
  return searched(cardsOnShow().filter((card) => !deckOf(deck) || card.deck === deck));
}

export const openCard = () => cardOf(place.value.card);

/** @param {number} step @param {CardView} [card] */
export function neighbour(step, card = openCard()) {
  const chosen = chosenCards();
  const cards = card && chosen.includes(card) ? chosen : game.value.items;
  return card && cards[cards.indexOf(card) + step];
}

/** @param {DeckView} deck @param {number} count @returns {Promise<string[]>} their keys */
export async function addCards(deck, count) {
  if (isBusy.value) return [];
  return (await edit("add_cards", { deck: deck.key, count }))?.answer ?? [];
}

/**
 * The copy has the card's unsaved typing too.
 * @param {CardView} card
 */
export async function duplicate(card) {
  const copy = isBusy.value ? undefined : cardOf((await edit("copy_card", { key: card.key }))?.answer);
  if (!copy) return;
  const typed = Object.entries(typedOn(card.key)).filter(([field]) => !["name", "id"].includes(field));
  typeAll(
    "copying your typing",
    typed.map(([field, text]) => ({ card: copy, field, text })),
  );
  go({ card: copy.key, field: "name" });
}

/** @param {CardView[]} cards */
export async function remove(cards) {
  const next = neighbour(1) ?? neighbour(-1);
  if (isBusy.value || !(await edit("remove_cards", { keys: cards.map((card) => card.key) }))) return;
  if (place.value.card) go({ card: "", field: "", near: next?.key }, false);
  tell(`Removed ${cards.length === 1 ? cards[0].name : `${cards.length} cards`}.`, { label: "Undo", run: undo });
}
