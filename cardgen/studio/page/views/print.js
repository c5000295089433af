// Printing and cutting: the choices, the sheets that they give, and then the files.
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../core/game.js";
import { classes, html } from "../core/html.js";
import { look } from "../core/look.js";
import { go, link, place } from "../core/place.js";
import { useAnswer } from "../core/server.js";
import { choicesFor, choose, chosen, taskOf, useJob } from "../core/tasks.js";
import { typing, unsaved } from "../core/typing.js";
import { plural } from "../core/words.js";
import { Empty, Fault } from "../parts/faults.js";
import { JobResult, StartButton } from "../parts/job.js";
import { Pages } from "../parts/pages.js";
import { TaskChoices, TaskPicker } from "../parts/task_form.js";
import { Zoom } from "../parts/tools.js";
import { Calibrating } from "./calibrating.js";
import { NoCards } from "./gallery.js";

const PAGE_ZOOM = 0.42;

/** @param {{task: TaskForm}} props */
export function PaperQuestion({ task }) {
  /** @param {string} paper @param {string} name @param {string} about */
  const offer = (paper, name, about) => html`
    <button class="beginning" onClick=${() => choose(task, "paper", paper)}>
      <b>${name}</b>
      <small>${about}</small>
    </button>
  `;
  return html`
    <div class="empty">
      <h2>Which paper does your printer take?</h2>
      <p>cardgen will remember. You can choose another size here at any time.</p>
      <div class="beginnings">
        ${offer("a4", "A4", "210 × 297 mm. Most of the world.")}
        ${offer("letter", "Letter", "8½ × 11 in. The USA, Canada and Mexico.")}
      </div>
    </div>
  `;
}

/** @param {{task: TaskForm}} props */
function Sheets({ task }) {
  const { zoom } = look.use();
  chosen.use();
  typing.use();
  const choices = choicesFor(task);
  const { answer, refusal, isWaiting } = useAnswer(
    "print_preview",
    { task: task.key, choices },
    game.use().revision,
    100,
  );
  if (refusal && !isWaiting) return html`<div class="padded"><p class="fault error" role="alert">${refusal}</p></div>`;
  if (!answer) return html`<${Empty} isWaiting>Laying the sheets out…<//>`;
  return html`
    ${
      unsaved().length > 0 &&
      html`<div class="banner warning"><p>These sheets don't have your unsaved typing.</p></div>`
    }
    ${
      answer.errors > 0 &&
      html`
        <div class="padded">
          ${answer.faults.map((fault) => html`<${Fault} fault=${fault} />`)}
          <a href=${link({ problems: "open" })}>
            ${plural(answer.errors, "error")} ${choices.force ? "will be flagged in the draft" : "must be mended first"}
          </a>
        </div>
      `
    }
    <div class=${classes("fills", isWaiting && "waiting")} aria-busy=${isWaiting}>
      <${Pages} name="sheets ${task.key}" files=${answer.documents} scale=${zoom * PAGE_ZOOM} />
    </div>
  `;
}

/** @param {{task: TaskForm}} props */
function Outcome({ task }) {
  const job = useJob(task.key);
  const isFinished = Boolean(job && job.state !== "running" && job.state !== "cancelled");
  const [showsFiles, setShowsFiles] = useState(isFinished && !job?.isOutdated);
  const choices = JSON.stringify(choicesFor(task));
  const [seen, setSeen] = useState({ choices, job: isFinished && job?.id });
  chosen.use();
  useLayoutEffect(() => {
    const finished = isFinished && job?.id;
    if (finished !== seen.job) setShowsFiles(isFinished);
    else if (choices !== seen.choices) setShowsFiles(false);
    setSeen({ choices, job: finished });
  }, [choices, isFinished, job?.id]);
  /** @param {boolean} isForFiles @param {string} label */
  const tab = (isForFiles, label) => html`
    <button class="quiet" aria-pressed=${showsFiles === isForFiles} onClick=${() => setShowsFiles(isForFiles)}>
      ${label}
    </button>
  `;
  return html`
    <div class="shown view">
      <div class="tools">
        ${tab(false, "Preview")}
        ${isFinished && tab(true, "Last files")}
        <span class="gap" />
        ${!showsFiles && html`<${Zoom} />`}
      </div>
      ${showsFiles ? html`<div class="scrolls"><${JobResult} job=${job} /></div>` : html`<${Sheets} task=${task} />`}
    </div>
  `;
}

export function Print() {
  const { tasks, printer } = game.use();
  const { task: key, dialog } = place.use();
  const ways = tasks.filter((task) => task.group === "print");
  const task = ways.find((each) => each.key === key) ?? ways[0];
  if (!task) return html`<${NoCards} />`;
  if (!printer.paper) return html`<${PaperQuestion} task=${task} />`;
  const lineUp = html`<button class="quiet" onClick=${() => go({ dialog: "calibrate" })}>Line them up…</button>`;
  return html`
    <div class="split">
      <div class="choices">
        <${TaskPicker}
          label="How will you cut it?"
          tasks=${ways}
          task=${task}
          onPick=${(/** @type {string} */ next) => go({ task: next }, false)}
        />
        <${TaskChoices} task=${task} extras=${{ back_offset: lineUp }} />
        <div class="go"><${StartButton} task=${task} label="Make the files" /></div>
      </div>
      <${Outcome} key=${task.key} task=${task} />
      ${
        dialog === "calibrate" &&
        html`<${Calibrating} task=${taskOf("calibrate")} onClose=${() => go({ dialog: "" }, false)} />`
      }
    </div>
  `;
}
