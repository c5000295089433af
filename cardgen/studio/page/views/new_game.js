// Names a new game, which may be a copy, and opens it.
import { html } from "../core/html.js";
import { complain } from "../core/notices.js";
import { ask, reasonOf, useAnswer } from "../core/server.js";
import { NameDialog } from "../parts/dialog.js";

/**
 * `source` is the id of a game to copy.
 * @param {{source: string, name: string, onClose: () => void}} props
 */
export function NewGame({ source, name: first, onClose }) {
  const folder = useAnswer("start_page", {}).answer?.folder;
  /** @param {string} name */
  async function make(name) {
    try {
      location.hash = `game=${await ask("new_game", { name, source })}`;
    } catch (error) {
      complain(reasonOf(error));
    }
  }
  const tip = folder && `It gets a folder of its own in ${folder}`;
  return html`
    <${NameDialog}
      title="Name your game"
      label="Name"
      tip=${tip}
      answer="Make the game"
      first=${first}
      isRequired
      onName=${make}
      onClose=${onClose}
    />
  `;
}
