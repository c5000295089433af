// What the studio tells the designer, and what it asks them.
import { Store } from "./store.js";

/** @typedef {{text: string, isError?: boolean, action?: {label: string, run: () => void}}} Notice */
/** @typedef {{title: string, body: unknown, answers: string[], reply: (answer: string) => void}} Question */

const SECONDS_SHOWN = 6;

export const notice = new Store(/** @type {Notice | null} */ (null));
export const question = new Store(/** @type {Question | null} */ (null));

/**
 * It goes by itself.
 * @param {string} text
 * @param {Notice["action"]} [action]
 */
export function tell(text, action) {
  const told = { text, action };
  notice.set(told);
  setTimeout(() => notice.value === told && notice.set(null), SECONDS_SHOWN * 1000);
}

/**
 * It stays until the designer does something else.
 * @param {string} text
 */
export const complain = (text) => notice.set({ text, isError: true });

/**
 * The first answer is the usual one. Cancel gives "".
 * @param {string} title @param {unknown} body @param {string[]} answers @returns {Promise<string>}
 */
export function askDesigner(title, body, answers) {
  return new Promise((resolve) => {
    /** @param {string} answer */
    function reply(answer) {
      if (question.value?.reply === reply) question.set(null);
      resolve(answer);
    }
    question.value?.reply("");
    question.set({ title, body, answers, reply });
  });
}
