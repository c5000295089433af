// Long work: its button, its progress, and the files that it made.
import { jobs } from "../core/game.js";
import { html } from "../core/html.js";
import { complain } from "../core/notices.js";
import { link } from "../core/place.js";
import { ask, reasonOf } from "../core/server.js";
import { start } from "../core/tasks.js";
import { capitalised, plural, sentence } from "../core/words.js";
import { Fault } from "./faults.js";
import { Icon } from "./icons.js";

const MOST_UNFOLDED = 6;

/** @param {{task: TaskForm, label?: string, kind?: string}} props */
export function StartButton({ task, label = task.label, kind = "main" }) {
  const isWaiting = jobs.use().some((job) => job.state === "running");
  return html`<button class=${kind} disabled=${isWaiting} onClick=${() => start(task)}>${label}</button>`;
}

export function JobBar() {
  const job = jobs.use().find((each) => each.state === "running");
  if (!job) return null;
  const amount = job.total ? { max: job.total, value: job.done } : {};
  return html`
    <div class="job-bar">
      <b>${job.label}</b>
      <progress key=${Boolean(job.total)} aria-label=${job.label} ...${amount} />
      <span class="aside">
        ${capitalised(job.doing)}
        ${job.total ? `, ${job.done} of ${job.total}` : "…"}
      </span>
      <button onClick=${() => ask("cancel_job", {}).catch((error) => complain(reasonOf(error)))}>Cancel</button>
    </div>
  `;
}

/** @param {string} address */
const escaped = (address) => address.split("/").map(encodeURIComponent).join("/");

/** @param {{file: FileView, children?: unknown, kind?: string}} props */
export const FileLink = ({ file, children, kind }) =>
  html`<a class=${kind} href=${escaped(file.address)} target="_blank" rel="noopener">${children ?? file.name}</a>`;

/** @param {{files: FileView[]}} props */
function ToPrint({ files }) {
  /** @param {FileView} file */
  const step = (file) => html`
    <li>
      <div><h3>${file.title} <small>${file.name}</small></h3><p>${file.how}</p></div>
      <${FileLink} file=${file} kind="button">Open<span class="unseen"> ${file.name}</span><//>
    </li>
  `;
  return html`
    <p class="aside">
      Print ${files.length > 1 ? "them in this order, " : "it "}at 100% or “Actual size”, and never “Fit to page”.
    </p>
    <ol class="to-print">${files.map(step)}</ol>
  `;
}

/** @param {{files: FileView[]}} props */
function OtherFiles({ files }) {
  const groups = Map.groupBy(files, (file) => file.title || "Files");
  return [...groups].map(
    ([title, group]) => html`
      <details class="files" open=${group.length <= MOST_UNFOLDED}>
        <summary>${title} <small>${plural(group.length, "file")}</small></summary>
        <ul>${group.map((file) => html`<li><${Icon} name="file" /><${FileLink} file=${file} /></li>`)}</ul>
      </details>
    `,
  );
}

/** @param {{job: JobView | undefined, doneTitle?: string}} props */
export function JobResult({ job, doneTitle = "Your files are ready" }) {
  if (!job || job.state === "running") return null;
  if (job.state === "cancelled") return html`<section class="result"><h2>Cancelled</h2></section>`;
  const toPrint = job.files.filter((file) => file.how);
  const done = job.files.length ? doneTitle : "Done";
  const showFolder = () => ask("show_folder", { job: job.id }).catch((error) => complain(reasonOf(error)));
  return html`
    <section class="result ${job.state}" aria-label="Result">
      <div class="heading">
        <h2>${job.state === "failed" ? "It could not be done" : done}</h2>
        ${
          job.files.length > 0 &&
          html`<button title=${job.folder} onClick=${showFolder}><${Icon} name="folder" />Show the folder</button>`
        }
      </div>
      ${
        job.isOutdated &&
        html`<p class="fault warning">The game has changed since. Do it again to bring this up to date.</p>`
      }
      ${job.faults.map((fault) => html`<${Fault} fault=${fault} />`)}
      ${
        job.state === "failed" &&
        job.faults.length > 1 &&
        html`<a href=${link({ problems: "open" })}>Go to each problem</a>`
      }
      ${toPrint.length > 0 && html`<${ToPrint} files=${toPrint} />`}
      ${
        job.remarks.length > 0 &&
        html`<ul class="remarks">${job.remarks.map((remark) => html`<li>${sentence(remark.trim())}</li>`)}</ul>`
      }
      <${OtherFiles} files=${job.files.filter((file) => !file.how)} />
    </section>
  `;
}
