// What the designer must know whichever view they are in.
import { useState } from "preact/hooks";
import { cardOf, game, isBusy, silence } from "../core/game.js";
import { html } from "../core/html.js";
import { gameId, linkTo, place } from "../core/place.js";
import { clashes, isStranded, revert, typing, unsaved } from "../core/typing.js";
import { NewGame } from "./new_game.js";

const MOST_SHOWN = 3;

/** @param {{typed: import("../core/typing.js").Typing}} props */
function CannotSave({ typed }) {
  const { key, field, text, name } = typed;
  const card = cardOf(key);
  return html`
    <div class="banner warning" role="alert">
      <p>
        You typed “${text}” as the ${field} of ${name}, which${" "}
        ${card ? "has changed in its file since." : "is no longer in the game's files."}
      </p>
      ${card && html`<a class="button" href=${linkTo({ card: key, field })}>Compare</a>`}
      ${!card && html`<button onClick=${() => navigator.clipboard.writeText(text)}>Copy it</button>`}
      <button onClick=${() => revert([typed])}>Drop my typing</button>
    </div>
  `;
}

function Example() {
  const [isCopying, setCopying] = useState(false);
  return html`
    <div class="banner">
      <p>This is one of cardgen's examples. You can look at it and print it.</p>
      <button class="main" onClick=${() => setCopying(true)}>Make a copy to change</button>
      ${
        isCopying &&
        html`<${NewGame} source=${gameId} name=${`My ${game.value.name}`} onClose=${() => setCopying(false)} />`
      }
    </div>
  `;
}

export function Banners() {
  const { isReadOnly, items } = game.use();
  const why = silence.use();
  const open = place.use().card;
  typing.use();
  const isSettled = !isBusy.use() && items.length > 0;
  const waiting = isSettled ? unsaved() : [];
  const stuck = waiting.filter((typed) => isStranded(typed) || (clashes(typed) && typed.key !== open));
  return html`
    ${why && html`<div class="banner error" role="alert"><p>${why} What you type is kept.</p></div>`}
    ${isReadOnly && html`<${Example} />`}
    ${stuck.slice(0, MOST_SHOWN).map((typed) => html`<${CannotSave} typed=${typed} />`)}
  `;
}
