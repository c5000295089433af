// The views that are a few tasks with their choices: publishing, and testing.
import { useEffect, useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { go, place } from "../core/place.js";
import { taskOf, useJob } from "../core/tasks.js";
import { Dialog } from "../parts/dialog.js";
import { Empty } from "../parts/faults.js";
import { FileLink, JobResult, StartButton } from "../parts/job.js";
import { TaskChoices, TaskPicker } from "../parts/task_form.js";

/** @param {{task: TaskForm}} props */
function Outcome({ task }) {
  const job = useJob(task.key);
  const report = job?.state === "done" && job.files.find((file) => file.name.endsWith(".html"));
  if (!job || job.state === "running") {
    return html`<${Empty} isWaiting=${Boolean(job)}><h2>${task.label}</h2><p>${task.about}</p><//>`;
  }
  if (!report) return html`<div class="scrolls"><${JobResult} job=${job} /></div>`;
  return html`
    <div class="view">
      <div class="tools">
        ${job.isOutdated && html`<span class="unsaved">The game has changed since this was made.</span>`}
        <span class="gap" />
        <${FileLink} file=${report}>Open in a tab of its own<//>
      </div>
      <iframe class="fills" title=${task.label} src=${report.address} sandbox="" />
    </div>
  `;
}

/** @param {{group: TaskForm["group"], question: string, button: string}} props */
function Tasks({ group, question, button }) {
  const tasks = game.use().tasks.filter((task) => task.group === group);
  const { task: key } = place.use();
  const task = tasks.find((each) => each.key === key) ?? tasks[0];
  if (!task) {
    return html`<${Empty} isWaiting=${game.value.isChecking}>${game.value.isChecking || "The game can't be read."}<//>`;
  }
  return html`
    <div class="split">
      <div class="choices">
        <${TaskPicker}
          label=${question}
          tasks=${tasks}
          task=${task}
          onPick=${(/** @type {string} */ next) => go({ task: next }, false)}
        />
        <${TaskChoices} task=${task} />
        <div class="go"><${StartButton} task=${task} label=${task.runsCode ? "Play" : button} /></div>
      </div>
      <div class="shown"><${Outcome} task=${task} /></div>
    </div>
  `;
}

export const Publish = () => html`<${Tasks} group="publish" question="Where is it going?" button="Make the files" />`;
export const Test = () => html`<${Tasks} group="test" question="What do you want to know?" button="Work it out" />`;

/** For a game whose cards are in a linked sheet. */
export function PullButton() {
  const task = taskOf("pull");
  const job = useJob("pull");
  const [awaited, setAwaited] = useState("");
  useEffect(() => job?.state === "running" && setAwaited(job.id), [job]);
  if (!task) return null;
  const isDone = job && job.id === awaited && job.state !== "running";
  return html`
    <${StartButton} task=${task} kind="quiet" />
    ${isDone && html`<${Dialog} title=${task.label} onClose=${() => setAwaited("")}><${JobResult} job=${job} /><//>`}
  `;
}
