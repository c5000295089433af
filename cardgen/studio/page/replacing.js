// Find and replace, in every card's fields and in the rulebook.
import { Dialog } from "./dialog.js";
import { ask } from "./server.js";
import { act, go, plural, store, update } from "./store.js";
import { html, useEffect, useState } from "./vendor/preact.js";

const MOST_SHOWN = 300;

export function Replacing() {
  const [query, setQuery] = useState({ words: "", replacement: "", matchCase: true, wholeWords: false });
  const [found, setFound] = useState({ query, matches: /** @type {Match[]} */ ([]) });
  const [skipped, setSkipped] = useState(/** @type {Match[]} */ ([]));
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(
      () =>
        ask("do/find", query).then(
          (matches) => isWanted && setFound({ query, matches }),
          () => null,
        ),
      150,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  const changes = found.matches.filter((match) => !match.whyNot && !skipped.includes(match));
  const close = () => go({ replace: "" });

  async function replace() {
    const isDone = await act("save", { changes });
    close();
    if (isDone) update({ notice: { text: `Replaced in ${plural(changes.length, "place")}.`, isError: false } });
  }
  /** @param {"words" | "replacement"} name @param {string} label */
  const box = (name, label) =>
    html`<input aria-label=${label} placeholder=${label} onInput=${(/** @type {Typed} */ e) => setQuery({ ...query, [name]: e.currentTarget.value })} />`;
  /** @param {"matchCase" | "wholeWords"} name @param {string} label */
  const tick = (name, label) =>
    html`<label><input type="checkbox" checked=${query[name]} onChange=${() => setQuery({ ...query, [name]: !query[name] })} /> ${label}</label>`;
  /** @param {Match} match */
  const toggle = (match) => setSkipped(skipped.includes(match) ? skipped.filter((each) => each !== match) : [...skipped, match]);
  return html`<${Dialog} title="Find and replace" onClose=${close}>
    <div class="line">
      ${box("words", "Find")}${box("replacement", "Replace with")}${tick("matchCase", "Match case")}${tick("wholeWords", "Whole words")}
      <button class="main" disabled=${!changes.length || found.query !== query || store.isBusy} onClick=${replace}>Replace in ${plural(changes.length, "place")}</button>
    </div>
    ${found.query.words && !found.matches.length && html`<p class="empty">No card has that, and nor has the rulebook.</p>`}
    ${found.matches.slice(0, MOST_SHOWN).map(
      (match) => html`<label class="match">
      <input type="checkbox" checked=${changes.includes(match)} disabled=${Boolean(match.whyNot)} onChange=${() => toggle(match)} />
      <span><small>${match.label}${match.whyNot && ` (read-only: ${match.whyNot})`}</small><br />
        ${match.between.map((text, n) => html`${text}${n < match.found.length && html`<del>${match.found[n]}</del><ins>${found.query.replacement}</ins>`}`)}
      </span>
    </label>`,
    )}
    ${found.matches.length > MOST_SHOWN && html`<p class="aside">And ${found.matches.length - MOST_SHOWN} more.</p>`}
  <//>`;
}
