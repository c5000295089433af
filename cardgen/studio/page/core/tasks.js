// Starts the long work that cardgen's commands do, and remembers what was chosen for each.
import { edit, game, jobs } from "./game.js";
import { askDesigner, complain } from "./notices.js";
import { gameId } from "./place.js";
import { offerToSave } from "./saving.js";
import { ask, reasonOf } from "./server.js";
import { keptStore } from "./store.js";

/** @typedef {OptionField["default"]} Choice */

/** These are about the designer's printer, and cardgen keeps them for every game. */
const PRINTER = ["paper", "backs", "flip", "back_offset"];

/** By task. They last for as long as the tab. */
export const chosen = keptStore(
  `choices ${gameId}`,
  /** @type {Record<string, Record<string, Choice>>} */ ({}),
  sessionStorage,
);
/** @type {Record<string, Upload>} by option */
export const uploads = {};

/** @param {string | undefined} key */
export const taskOf = (key) => game.value.tasks.find((task) => task.key === key);

/** @param {string} key */
export const useJob = (key) => jobs.use().find((job) => job.task === key);

/**
 * All that has been chosen for it, here or for the printer.
 * @param {TaskForm} task
 * @returns {Record<string, Choice>}
 */
export function choicesFor(task) {
  const all = { ...game.value.printer, ...chosen.value[task.key] };
  return Object.fromEntries(Object.entries(all).filter(([name]) => task.fields.some((field) => field.name === name)));
}

/** @param {TaskForm} task @param {string} name @param {Choice} value */
export async function choose(task, name, value) {
  if (PRINTER.includes(name)) await edit("set_printer", { choices: { [name]: String(value) } });
  else chosen.change({ [task.key]: { ...chosen.value[task.key], [name]: value } });
}

const mayRunCode = async () =>
  Boolean(
    await askDesigner(
      "Run this game's program?",
      "A playtest runs the file play.py from the game's folder. It is a program, and can do anything on this " +
        "computer that you can. Run it only if you trust whoever wrote it.",
      ["Run play.py"],
    ),
  );

/** @param {TaskForm} task @param {Record<string, Choice>} choices */
export async function start(task, choices = choicesFor(task)) {
  const readsCards = !["calibrate", "printed", "unprinted"].includes(task.key);
  if (readsCards && !(await offerToSave("Only what is saved goes into the files."))) return;
  if (task.runsCode && !(await mayRunCode())) return;
  const files = Object.entries(uploads).filter(([name]) => task.fields.some((field) => field.name === name));
  await ask("start_job", {
    task: task.key,
    choices,
    uploads: Object.fromEntries(files),
    mayRunCode: task.runsCode,
  }).catch((error) => complain(reasonOf(error)));
}
