// Save, Undo and Redo. Unsaved typing and saved steps are undone in the one order in which they were made.
import { edit, game, isBusy } from "./game.js";
import { askDesigner, complain, tell } from "./notices.js";
import { forget, forServer, nextStep, reverse, saveable, unsaved } from "./typing.js";
import { listing, plural } from "./words.js";

/** @returns {Promise<boolean>} whether nothing is left unsaved */
export async function save() {
  const changes = saveable();
  const left = unsaved().length - changes.length;
  let said = "";
  if (changes.length) {
    const result = !isBusy.value && (await edit("save", { changes: forServer(changes) }));
    if (!result) return false;
    forget(changes);
    const { followers } = result.answer;
    const others = followers.length > 4 ? plural(followers.length, "other card") : listing(followers);
    said = `Saved ${plural(changes.length, "change")}.${others && ` This also changed ${others}.`}`;
  }
  if (left) complain(`${said} ${plural(left, "change")} can't be saved until you choose what to keep.`.trim());
  else if (said) tell(said);
  return !left;
}

/**
 * Before work that reads the files.
 * @param {string} consequence
 * @returns {Promise<boolean>} whether to go on
 */
export async function offerToSave(consequence) {
  const count = unsaved().length;
  if (!count) return true;
  const saving = "Save and go on";
  const leaving = "Go on without saving";
  const answer = await askDesigner(`You have ${plural(count, "unsaved change")}`, consequence, [saving, leaving]);
  return answer === saving ? save() : answer === leaving;
}

export const toUndo = () => nextStep("done")?.name ?? game.value.toUndo;
export const toRedo = () => nextStep("undone")?.name ?? game.value.toRedo;

export async function undo() {
  const step = nextStep("done");
  if (step) reverse("done", step);
  const name = step?.name ?? (await edit("undo", {}))?.answer;
  if (name) tell(`Undid ${name}.`, { label: "Redo", run: redo });
}

export async function redo() {
  const step = nextStep("undone");
  if (step) reverse("undone", step);
  const name = step?.name ?? (await edit("redo", {}))?.answer;
  if (name) tell(`Redid ${name}.`);
}
