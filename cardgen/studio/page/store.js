// All that the page knows. Its place is in the address, so that Back works; unsaved typing outlasts a reload.
import { ask } from "./server.js";

/** @template T @param {string} key @param {T} otherwise @returns {T} */
const kept = (key, otherwise) => JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;

export const store = {
  /** @type {Game} */
  game: {
    version: "",
    id: "",
    name: "cardgen",
    bleed: 0,
    isChecking: true,
    decks: [],
    items: [],
    problems: [],
    languages: [],
    keywords: [],
    icons: [],
  },
  /** Why the page hears nothing from cardgen, if it doesn't. */
  silence: "",
  look: kept("look", { zoom: 3.2, backs: false, trim: false }),
  /** @type {Record<string, Record<string, Typing>>} by card and field */
  typing: {},
  /** The cards whose faces the last save changed. */
  changed: new Set(),
  /** @type {{text: string, isError: boolean} | null} */
  notice: null,
  isBusy: false,
  redraw: () => {},
};

/** Each language has its own typing. @param {Game} game */
const typingKey = (game) => `typing ${game.id} ${game.language}`;

/** @param {Partial<typeof store>} changes */
export function update(changes) {
  Object.assign(store, changes);
  if (changes.look) localStorage.setItem("look", JSON.stringify(store.look));
  if (changes.typing) localStorage.setItem(typingKey(store.game), JSON.stringify(store.typing));
  store.redraw();
}

/** @param {Game} game */
export function receive(game) {
  const before = new Map(store.game.items.map((item) => [item.key, item]));
  const changed = game.items.filter(({ key, front, back }) => before.get(key)?.front !== front || before.get(key)?.back !== back);
  if (game.language && typingKey(game) !== typingKey(store.game)) store.typing = kept(typingKey(game), {});
  if (before.size && changed.length) store.changed = new Set(changed.map((item) => item.key));
  document.title = `${game.name} · cardgen`;
  update({ game, silence: "" });
}

/** @param {string} name */
export const place = (name) => new URLSearchParams(location.hash.slice(1)).get(name) ?? "";

/** The address of the present place, with some parts changed. @param {Record<string, string>} changes */
export function link(changes) {
  const parts = { ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))), ...changes };
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** @param {Record<string, string>} changes @param {boolean} isStep whether Back should return to here */
export function go(changes, isStep = true) {
  history[isStep ? "pushState" : "replaceState"](null, "", link(changes));
  store.redraw();
}

/** Search sees neither case, accents nor the kind of quote mark. @param {string} text */
const folded = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").toLowerCase();
/** @type {WeakMap<Item, string>} */
const searchable = new WeakMap();

export function chosenItems() {
  const [deck, words] = [place("deck"), folded(place("search")).trim()];
  /** @param {Item} item */
  const wordsOf = (item) =>
    searchable.get(item) ?? searchable.set(item, folded(`${item.words} ${Object.values(item.fields).join(" ")}`)).get(item);
  return store.game.items.filter((item) => (!deck || item.deck === deck) && (!words || wordsOf(item)?.includes(words)));
}

/** With no typing, the field is as its file has it. @param {string} key @param {string} field @param {Typing | null} typing */
export function type(key, field, typing) {
  const { [field]: _, ...others } = store.typing[key] ?? {};
  const { [key]: __, ...rest } = store.typing;
  const own = typing && typing.text !== typing.was ? { ...others, [field]: typing } : others;
  update({ typing: Object.keys(own).length ? { ...rest, [key]: own } : rest });
}

export const unsaved = () =>
  Object.entries(store.typing).flatMap(([key, fields]) => Object.entries(fields).map(([field, typing]) => ({ key, field, ...typing })));

/** Null, with the reason shown, if it was refused. @param {string} action @param {object} body @returns {Promise<any>} */
export async function act(action, body = {}) {
  update({ isBusy: true, notice: null });
  try {
    return await ask(`do/${action}`, body);
  } catch (error) {
    update({ notice: { text: `Nothing was changed: ${/** @type {Error} */ (error).message}`, isError: true } });
    return null;
  } finally {
    update({ isBusy: false });
  }
}

export async function save() {
  const changes = unsaved();
  const result = changes.length && !store.isBusy && (await act("save", { changes, language: store.game.language }));
  if (!result) return;
  const typing = structuredClone(store.typing);
  for (const { key, field, text } of changes) {
    // What was typed while it was saving is kept.
    if (typing[key]?.[field]?.text === text) delete typing[key][field];
    else if (typing[key]?.[field]) typing[key][field].was = text.trim();
  }
  const left = Object.entries(typing).filter(([, fields]) => Object.keys(fields).length);
  const shared = result.followers.length ? ` This also changed ${result.followers.join(", ")}.` : "";
  update({ typing: Object.fromEntries(left), notice: { text: `Saved.${shared}`, isError: false } });
}

/** @param {"undo" | "redo"} direction */
export async function step(direction) {
  const result = !store.isBusy && (await act(direction));
  if (result?.name) update({ notice: { text: `${direction === "undo" ? "Undid" : "Redid"} ${result.name}.`, isError: false } });
}

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
