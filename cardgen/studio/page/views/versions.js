// The versions that have been printed: recording one, choosing one to compare with, and looking at one.
import { useState } from "preact/hooks";
import { jobs } from "../core/game.js";
import { html } from "../core/html.js";
import { askDesigner } from "../core/notices.js";
import { pictureAt, useAnswer } from "../core/server.js";
import { choose, start, taskOf } from "../core/tasks.js";
import { plural } from "../core/words.js";
import { Dialog, NameDialog } from "../parts/dialog.js";
import { Empty } from "../parts/faults.js";
import { Menu } from "../parts/inputs.js";

/** @param {{onClose: () => void}} props */
function Naming({ onClose }) {
  const task = /** @type {TaskForm} */ (taskOf("printed"));
  const [field] = task.fields;
  /** @param {string} name */
  function keep(name) {
    onClose();
    choose(/** @type {TaskForm} */ (taskOf("changed")), "since", "");
    start(task, { name });
  }
  const tip = `${field.tip} cardgen keeps a picture of all that you last made, to compare with later.`;
  return html`
    <${NameDialog}
      title="Keep this version"
      label=${field.label}
      tip=${tip}
      answer="Keep it"
      onName=${keep}
      onClose=${onClose}
    />
  `;
}

/** @param {{kind: string}} props */
export function RecordButton({ kind }) {
  const [isNaming, setNaming] = useState(false);
  const isWaiting = jobs.use().some((job) => job.state === "running");
  return html`
    <button class=${kind} disabled=${isWaiting} onClick=${() => setNaming(true)}>I have printed this…</button>
    ${isNaming && html`<${Naming} onClose=${() => setNaming(false)} />`}
  `;
}

/** @param {{name: string, onClose: () => void}} props */
function Looking({ name, onClose }) {
  const { answer, refusal } = useAnswer("printed_version", { name });
  /** @param {KeptFace} face */
  const figure = ({ name, copies, front }) => html`
    <figure>
      ${front && html`<img src=${pictureAt(front, 260)} alt="" loading="lazy" />`}
      <figcaption>${name}${copies > 1 && html` <small>×${copies}</small>`}</figcaption>
    </figure>
  `;
  const groups = [...Map.groupBy(answer ?? [], (face) => face.group)];
  return html`
    <${Dialog} title=${`“${name}”, as it was printed`} size="full" onClose=${onClose}>
      ${!answer && html`<${Empty} isWaiting=${!refusal}>${refusal}<//>`}
      ${groups.map(([group, faces]) => html`<h3>${group}</h3><div class="kept-faces">${faces.map(figure)}</div>`)}
    <//>
  `;
}

/** @param {VersionView} version */
async function takeBack({ name }) {
  const warning = "Do this if you have not printed it after all. The game itself doesn't change.";
  const isSure = await askDesigner(`Take back “${name}”?`, warning, ["Take it back"]);
  if (isSure) await start(/** @type {TaskForm} */ (taskOf("unprinted")), {});
}

/**
 * The last is chosen by no name, so that a newer one takes its place.
 * @param {{versions: VersionView[], chosen: VersionView, onChoose: (name: string) => void}} props
 */
export function Versions({ versions, chosen, onChoose }) {
  const [isLooking, setLooking] = useState(false);
  const last = versions[versions.length - 1];
  const valueFor = (/** @type {VersionView} */ version) => (version === last ? "" : version.name);
  /** @param {VersionView} version */
  const described = ({ name, date, copies }) => [name, date, plural(copies, "piece")].filter(Boolean).join(" · ");
  const offers = versions.toReversed().map((version) => [valueFor(version), described(version)]);
  return html`
    <div class="line versions">
      <label for="version">The table has</label>
      <${Menu} id="version" value=${valueFor(chosen)} offers=${offers} onDone=${onChoose} />
      <button class="quiet" onClick=${() => setLooking(true)}>Look at it</button>
      ${chosen === last && html`<button class="quiet" onClick=${() => takeBack(last)}>Take that back…</button>`}
      ${isLooking && html`<${Looking} name=${chosen.name} onClose=${() => setLooking(false)} />`}
    </div>
  `;
}
