// Names a new game, which may be a copy, and opens it.
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { complain } from "../core/notices.js";
import { ask, reasonOf, useAnswer } from "../core/server.js";
import { Dialog } from "../parts/dialog.js";
import { Labelled } from "../parts/inputs.js";

/** `source` is the id of a game to copy. @param {{source: string, name: string, onClose: () => void}} props */
export function NewGame({ source, name: firstName, onClose }) {
  const [name, setName] = useState(firstName);
  const [isMaking, setMaking] = useState(false);
  const folder = useAnswer("start_page", {}).answer?.folder;
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    setMaking(true);
    try {
      location.hash = `game=${await ask("new_game", { name, source })}`;
    } catch (error) {
      complain(reasonOf(error));
      setMaking(false);
    }
  }
  const onInput = (/** @type {From} */ event) => setName(event.currentTarget.value);
  return html`<${Dialog} title="Name your game" onClose=${onClose}>
    <form class="form" onSubmit=${onSubmit}>
      <${Labelled} label="Name" tip=${folder && `It gets a folder of its own in ${folder}`}>
        ${(/** @type {string} */ id) => html`<input id=${id} required value=${name} onInput=${onInput} />`}
      <//>
      <div class="answers"><button class="main" disabled=${isMaking}>${isMaking ? "Making it…" : "Make the game"}</button></div>
    </form>
  <//>`;
}
