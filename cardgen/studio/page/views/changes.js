// What has changed since a printing: what to print, what to pull, and why.
import { useEffect } from "preact/hooks";
import { game, jobs } from "../core/game.js";
import { classes, html } from "../core/html.js";
import { link, linkTo } from "../core/place.js";
import { pictureAt, useAnswer } from "../core/server.js";
import { choicesFor, choose, chosen, taskOf } from "../core/tasks.js";
import { typing, unsaved } from "../core/typing.js";
import { plural, sentence } from "../core/words.js";
import { Empty } from "../parts/faults.js";
import { JobResult, StartButton } from "../parts/job.js";
import { NoCards } from "./gallery.js";
import { PaperQuestion } from "./print.js";
import { RecordButton, Versions } from "./versions.js";

const MOST_DETAILED = 200;
const TO_PULL = /^(take out|put aside)/;

/** @param {[string, string]} picture */
const figure = ([label, name]) => html`
  <figure>
    <img src=${pictureAt(name, 260)} alt="" loading="lazy" />
    <figcaption>${label}</figcaption>
  </figure>
`;

/** @param {{page: PageChange}} props */
const ChangedPage = ({ page }) => html`
  <section class="panel change">
    <div><h3>${page.name}</h3></div>
    ${page.pictures.map(figure)}
  </section>
`;

/** @param {{mention: OldName}} props */
const Mention = ({ mention: { file, line, message } }) =>
  html`<p class="fault note">${sentence(message)} <small>${file}${line > 0 && `, line ${line}`}</small></p>`;

/** @param {{change: ChangeView}} props */
function Changed({ change }) {
  /** @param {[string, string]} run */
  function words([mark, text]) {
    if (mark === "-") return html`<del>${text}</del>`;
    return mark === "+" ? html`<ins>${text}</ins>` : text;
  }
  return html`
    <section class="panel change">
      <div>
        <h3>
          ${change.key ? html`<a href=${linkTo({ card: change.key })}>${change.name}</a>` : change.name} <small>
            ${change.deck}, ${change.status}
          </small>
        </h3>
        ${change.edits.map(([field, runs]) => html`<p><small>${field}</small><br />${runs.map(words)}</p>`)}
        ${change.redrawn.map((reason) => html`<p>${reason}</p>`)}
      </div>
      ${change.pictures.map(figure)}
    </section>
  `;
}

/** @param {{found: SincePrinting}} props */
function ToDo({ found: { changes, others } }) {
  /** @param {string} title @param {unknown[]} lines */
  const list = (title, lines) => html`
    <section class="panel" aria-label=${title}>
      <h3>${title}</h3>
      <ul class="to-do">
        ${lines.length ? lines.map((line) => html`<li>${line}</li>`) : html`<li class="aside">Nothing</li>`}
      </ul>
    </section>
  `;
  /** @param {number} count @param {string} name @param {string} deck */
  const line = (count, name, deck) => html`<b>${count} ×</b> ${name} <small>${deck}</small>`;
  const toPrint = changes
    .filter((change) => change.print)
    .map((change) => line(change.print, change.name, change.deck));
  const toPull = changes
    .filter((change) => change.pull)
    .map((change) => line(change.pull, change.oldName, change.deck));
  return html`
    <div class="pair">
      ${list("Print", [...toPrint, ...others.filter((other) => !TO_PULL.test(other)).map(sentence)])}
      ${list("Take out of the box", [...toPull, ...others.filter((other) => TO_PULL.test(other)).map(sentence)])}
    </div>
  `;
}

/** @param {JobView | undefined} job */
function worthShowing(job) {
  if (job?.state !== "done") return job;
  // The lists of what to print and take out say it all already.
  if (job.task === "changed") return { ...job, remarks: [] };
  // A version is meant to go out of date, and must not be recorded again for that.
  return job.isOutdated ? undefined : job;
}

/** @param {{found: SincePrinting, task: TaskForm}} props */
function Compared({ found, task }) {
  const hasChanges = found.changes.length + found.others.length > 0;
  const last = jobs.use().findLast((job) => ["changed", "printed", "unprinted"].includes(job.task));
  const result = worthShowing(last);
  const isMade = last?.task === "changed" && last.state === "done" && !last.isOutdated;
  const saved = unsaved().length ? "Nothing that is saved" : "Nothing";
  const { since } = choicesFor(task);
  const version = found.versions.find((each) => each.name === since) ?? found.versions.at(-1);
  const isGone = Boolean(since) && version?.name !== since;
  useEffect(() => isGone && void choose(task, "since", ""), [isGone]);
  return html`
    <${Versions}
      versions=${found.versions}
      chosen=${version}
      onChoose=${(/** @type {string} */ name) => choose(task, "since", name)}
    />
    <div class="heading">
      <h2>${hasChanges ? "Since" : `${saved} has changed since`} “${version?.name}”</h2>
      <span class="line">
        <${RecordButton} kind=${isMade ? "main" : ""} />
        ${hasChanges && html`<${StartButton} task=${task} kind=${isMade ? "" : "main"} />`}
      </span>
    </div>
    ${hasChanges && unsaved().length > 0 && html`<p class="fault warning">This doesn't count your unsaved typing.</p>`}
    ${found.caveats.map((caveat) => html`<p class="fault warning">${sentence(caveat)}</p>`)}
    ${found.oldNames.map((mention) => html`<${Mention} mention=${mention} />`)}
    <${JobResult} job=${result} doneTitle="The reprint is ready" />
    ${hasChanges && html`<${ToDo} found=${found} />`}
    ${found.changes.slice(0, MOST_DETAILED).map((change) => html`<${Changed} change=${change} />`)}
    ${
      found.changes.length > MOST_DETAILED &&
      html`<p class="aside">And ${plural(found.changes.length - MOST_DETAILED, "more design")}.</p>`
    }
    ${found.pages.map((page) => html`<${ChangedPage} page=${page} />`)}
  `;
}

function NeverPrinted() {
  const failed = jobs.use().find((job) => job.task === "printed" && job.state === "failed");
  return html`
    <div class="empty">
      <h2>No printing has been recorded yet</h2>
      <p>Print the game, then say so here. From then on, this page lists just what to reprint and what to take out.</p>
      <div class="line">
        <a class="button" href=${linkTo({ view: "print" })}>Go to Print</a>
        <${RecordButton} kind="main" />
      </div>
      <${JobResult} job=${failed} />
    </div>
  `;
}

export function Changes() {
  const { revision, printer } = game.use();
  typing.use();
  chosen.use();
  const task = taskOf("changed");
  const finished = jobs.use().filter((job) => job.task.endsWith("printed") && job.state !== "running");
  const request = task && printer.paper ? { choices: choicesFor(task) } : null;
  const { answer, refusal, isWaiting } = useAnswer("since_printing", request, [
    revision,
    finished.map((job) => job.id),
  ]);
  if (!task) return html`<${NoCards} />`;
  if (!printer.paper) return html`<${PaperQuestion} task=${task} />`;
  if (refusal && !isWaiting) return html`<${Empty}>${refusal}<//>`;
  // An earlier answer must not go on saying that nothing has changed.
  if (!answer || (isWaiting && !answer.changes.length)) return html`<${Empty} isWaiting>Comparing…<//>`;
  if (answer.state === "never printed") return html`<${NeverPrinted} />`;
  if (answer.state === "has errors") {
    return html`
      <${Empty}>
        <p>The game can't be compared with its last printing while it has errors.</p>
        <a href=${link({ problems: "open" })}>See them</a>
      <//>
    `;
  }
  return html`
    <div class=${classes("scrolls", isWaiting && "waiting")}><${Compared} found=${answer} task=${task} /></div>
  `;
}
