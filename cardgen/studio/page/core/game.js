// The game as cardgen last told of it, and the way to change it.
import { complain, notice } from "./notices.js";
import { listenForNews, Refusal, reasonOf, send } from "./server.js";
import { Store } from "./store.js";

const LONGEST_WAIT_FOR_NEWS = 5000;

/** No view that uses it is drawn until the first news has come. */
export const game = new Store(/** @type {GameView} */ (/** @type {unknown} */ (null)));
export const jobs = new Store(/** @type {JobView[]} */ ([]));
/** Why the page hears nothing from cardgen, if it doesn't. */
export const silence = new Store("");
/** Whether an edit is on its way. */
export const isBusy = new Store(false);
/** The cards whose faces the last save changed. */
export const redrawn = new Store(/** @type {Set<string>} */ (new Set()));

/** @type {WeakMap<GameView, Map<string, CardView>>} */
const cardsByKey = new WeakMap();

/** @param {string | undefined} key */
export function cardOf(key) {
  const view = game.value;
  if (!cardsByKey.has(view)) cardsByKey.set(view, new Map(view.items.map((card) => [card.key, card])));
  return cardsByKey.get(view)?.get(key ?? "");
}

/** @param {string | undefined} key */
export const deckOf = (key) => game.value.decks.find((deck) => deck.key === key);

/** @param {GameView} view */
function receive(view) {
  const before = game.value;
  if (before?.items.length) {
    const changed = view.items.filter(({ key, front, back }) => {
      const old = cardOf(key);
      return !old || (old.front && (old.front !== front || old.back !== back));
    });
    if (changed.length && view.language === before.language) redrawn.set(new Set(changed.map((card) => card.key)));
  }
  document.title = `${view.name} · cardgen`;
  game.set(view);
}

export function follow() {
  listenForNews(
    (news) => {
      if (silence.value) notice.set(null);
      silence.set("");
      if (news.jobs) jobs.set(news.jobs);
      if (news.game) receive(news.game);
    },
    (why) => silence.set(why),
  );
}

/** @param {number} version @returns {Promise<void>} */
function newsOf(version) {
  return new Promise((resolve) => {
    const stop = game.listen(look);
    const timer = setTimeout(done, LONGEST_WAIT_FOR_NEWS);
    function done() {
      stop();
      clearTimeout(timer);
      resolve();
    }
    function look() {
      if (game.value.version >= version) done();
    }
    look();
  });
}

/** @type {Promise<unknown>} */
let lastEdit = Promise.resolve();

/**
 * Edits are made one at a time, in order. One that is refused gives null, and the designer is told why.
 * @template {keyof Routes} R @param {R} route @param {Routes[R]["takes"]} request
 * @returns {Promise<{answer: Routes[R]["gives"]} | null>}
 */
export function edit(route, request) {
  isBusy.set(true);
  const result = lastEdit.then(async () => {
    notice.set(null);
    try {
      const { answer, version } = await send(route, request);
      await newsOf(version);
      return { answer };
    } catch (error) {
      const isUnknown = error instanceof Refusal && ["unanswered", "bug"].includes(error.code);
      const reason = reasonOf(error);
      const outcome = isUnknown ? "The change may not have been made." : "Nothing was changed.";
      complain(/nothing was changed/i.test(reason) ? reason : `${reason} ${outcome}`);
      return null;
    } finally {
      if (lastEdit === result) isBusy.set(false);
    }
  });
  lastEdit = result;
  return result;
}
