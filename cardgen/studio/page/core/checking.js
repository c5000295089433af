// What is wrong with the game as the designer sees it, which includes what they have not saved.
import { game, silence } from "./game.js";
import { ask, reasonOf } from "./server.js";
import { Store } from "./store.js";
import { forServer, saveable, typing } from "./typing.js";
import { plural } from "./words.js";

const PAUSE = 600;

/** With nothing unsaved, there are no findings here. */
const trial = new Store({ findings: /** @type {ProblemList | null} */ (null), refusal: "", isWaiting: false });

export function keepChecking() {
  let question = "";
  let timer = 0;
  let leaving = new AbortController();
  function check() {
    const changes = game.value ? forServer(saveable()) : [];
    const next = changes.length ? JSON.stringify([changes, game.value.version]) : "";
    if (next === question) return;
    question = next;
    clearTimeout(timer);
    leaving.abort();
    if (!changes.length) return trial.set({ findings: null, refusal: "", isWaiting: false });
    trial.change({ isWaiting: true });
    leaving = new AbortController();
    const { signal } = leaving;
    const asking = () =>
      ask("try_saving", { changes }, signal).then(
        (findings) => trial.set({ findings, refusal: "", isWaiting: false }),
        (error) => signal.aborted || trial.set({ findings: null, refusal: reasonOf(error), isWaiting: false }),
      );
    timer = setTimeout(asking, PAUSE);
  }
  typing.listen(check);
  game.listen(check);
}

/** In a view. `refusal` is why the typing could not be saved as it is. */
export function useFindings() {
  const { findings, isChecking } = game.use();
  const tried = trial.use();
  return { ...(tried.findings ?? findings), refusal: tried.refusal, isChecking: isChecking || tried.isWaiting };
}

/**
 * It never says that all is well while any part of the game is still to be checked.
 * @returns {[string, string]}
 */
export function useStatus() {
  const { errors, warnings, refusal, isChecking } = useFindings();
  if (silence.use()) return ["error", "Not connected"];
  const allErrors = errors + (refusal ? 1 : 0);
  const counts = [allErrors && plural(allErrors, "error"), warnings && plural(warnings, "warning")].filter(Boolean);
  if (counts.length) return [allErrors ? "error" : "warning", counts.join(", ")];
  return isChecking ? ["checking", "Checking…"] : ["sound", "No problems"];
}
