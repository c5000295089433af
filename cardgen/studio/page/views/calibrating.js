// Measures how far a printer's backs land from their fronts, a step at a time.
import { useState } from "preact/hooks";
import { edit, game } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { tell } from "../core/notices.js";
import { useJob } from "../core/tasks.js";
import { Dialog } from "../parts/dialog.js";
import { Fault } from "../parts/faults.js";
import { Labelled, Switch } from "../parts/inputs.js";
import { FileLink, StartButton } from "../parts/job.js";

const TICKS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

const Example = () => html`
  <svg class="example" viewBox="-17 -15 27 25" role="img" aria-label="A cross that reads x 2 and y minus 1">
    <path class="behind" d="M-16 -1H9M2 -14V9" />
    ${TICKS.map((at) => html`<path d="M${at} -8v${at % 2 ? -1 : -2}M-9 ${at}h${at % 2 ? -1 : -2}" />`)}
    ${[-4, 0, 4].map((at) => html`<text x=${at} y="-11">${at}</text><text x="-12.5" y=${at + 0.7}>${at}</text>`)}
    <text x="7" y="-8">x</text>
    <text x="-10" y="7.5">y</text>
  </svg>
`;

/** @param {{task: TaskForm, onClose: () => void}} props */
export function Calibrating({ task, onClose }) {
  const { printer } = game.use();
  const job = useJob(task.key);
  // A sheet that was made with other settings would give a wrong reading.
  const [earlierJob] = useState(job?.id);
  const sheet = job?.id !== earlierJob && job?.files[0];
  const [reading, setReading] = useState((printer.back_offset ?? "0,0").split(",").map((part) => part.trim()));
  const [isUpsideDown, setUpsideDown] = useState(false);
  const flip = printer.flip ?? "long";
  const otherFlip = flip === "long" ? "short" : "long";
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    /** @type {Record<string, string>} */
    const choices = isUpsideDown ? { flip: otherFlip } : { back_offset: reading.map(Number).join(",") };
    if (!(await edit("set_printer", { choices }))) return;
    tell(
      isUpsideDown
        ? `Sheets now turn on their ${otherFlip} edge. Make a new test sheet.`
        : "Backs will be moved by that much from now on.",
    );
    onClose();
  }
  /** @param {string} label @param {number} axis */
  const scale = (label, axis) => html`
    <${Labelled} label=${label}>
      ${(/** @type {string} */ id) => html`
        <input
          id=${id}
          type="number"
          min="-10"
          max="10"
          step="0.1"
          required
          disabled=${isUpsideDown}
          value=${reading[axis]}
          onInput=${withValue((text) => setReading(reading.with(axis, text)))}
        />
      `}
    <//>
  `;
  return html`
    <${Dialog} title="Line up the backs" onClose=${onClose}>
      <ol class="steps">
        <li>
          <p>
            Print the first sheet of the test on both sides, at 100%, turning on the ${flip} edge. If your card pages
            are wide, use the second.
          </p>
          ${
            sheet
              ? html`<${FileLink} file=${sheet} kind="button main">Open the test sheet<//>`
              : html`<${StartButton} task=${task} label="Make the test sheet" />`
          }
          ${job?.id !== earlierJob && job?.faults.map((fault) => html`<${Fault} fault=${fault} />`)}
        </li>
        <li>
          <p>
            Hold it up to a light, with the scales towards you. The long lines on the other side cross them. Here x is
            2, and y is −1.
          </p>
          <${Example} />
        </li>
        <li>
          <form class="form" onSubmit=${onSubmit}>
            <p>Type what you read.</p>
            <div class="pair">${scale("x", 0)}${scale("y", 1)}</div>
            <${Switch} label="The two arrows point opposite ways" isOn=${isUpsideDown} onDone=${setUpsideDown} />
            <div><button>Use this from now on</button></div>
          </form>
        </li>
      </ol>
    <//>
  `;
}
