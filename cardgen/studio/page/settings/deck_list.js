// A deck that draws on the game's pool, as a count beside each of the pool's cards.
import { useState } from "preact/hooks";
import { edit, game } from "../core/game.js";
import { classes, html, withValue } from "../core/html.js";
import { sum } from "../core/lists.js";
import { useAnswer } from "../core/server.js";
import { folded, plural } from "../core/words.js";
import { TextInput } from "../parts/inputs.js";

/** @param {{deck: DeckView, list: SettingView}} props */
export function DeckList({ deck, list }) {
  const { revision, items } = game.use();
  const pool = useAnswer("pool", {}, revision).answer ?? [];
  const [words, setWords] = useState("");
  const entryOf = (/** @type {string} */ name) =>
    list.fields.find((field) => field.label.toLowerCase() === name.toLowerCase());
  // Those in the deck come first, in an order that doesn't shift while counts are being changed.
  const [first] = useState(list.fields.map((field) => field.label.toLowerCase()));
  const total = sum(items.filter((card) => card.deck === deck.key).map((card) => card.count));
  const shown = pool.filter((card) => folded(`${card.name} ${card.kind}`).includes(folded(words)));
  const isFirst = (/** @type {PoolCard} */ card) => Number(first.includes(card.name.toLowerCase()));
  /** @param {PoolCard} card */
  function row({ name, kind, limit }) {
    const count = Number(entryOf(name)?.value ?? 0);
    /** @param {string} typed */
    const onDone = (typed) =>
      edit("set_setting", { path: [...list.path, entryOf(name)?.label ?? name], value: Number(typed) ? typed : null });
    return html`
      <li key=${name} class=${classes(!count && "absent", limit && count > Number(limit) && "over")}>
        <${TextInput} type="number" min="0" aria-label="Copies of ${name}" value=${String(count)} onDone=${onDone} />
        <b>${name}</b>
        <small>${kind}</small>
        <small>${limit && `at most ${limit}`}</small>
      </li>
    `;
  }
  return html`
    <section class="deck-list" aria-label="Its cards from the pool">
      <div class="heading">
        <h3>${plural(total, "card")}${deck.expected && `, and ${deck.expected} expected`}</h3>
        <input
          type="search"
          aria-label="Search the pool"
          placeholder="Search the pool"
          onInput=${withValue(setWords)}
        />
      </div>
      <ul>${shown.sort((a, b) => isFirst(b) - isFirst(a)).map(row)}</ul>
    </section>
  `;
}
