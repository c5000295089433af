// Talks to `cardgen watch`.
import { useEffect, useState } from "preact/hooks";
import { gameId } from "./place.js";
import { sentence } from "./words.js";

export const STOPPED = "cardgen has stopped. Start it again, and this page will carry on.";
const NO_SECRET = "This page doesn't have the studio's secret. Open the whole address that cardgen printed.";
const SIZES = [360, 720, 1100, 2200];

const secret = () => localStorage.getItem("secret") ?? "";

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} code "unanswered" if it is not known whether the request was carried out
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Response} reply */
async function refusalIn(reply) {
  if (reply.status === 403) return new Refusal(NO_SECRET, "no-secret");
  if (!reply.headers.get("Content-Type")?.includes("json")) return new Refusal(await reply.text(), "bad-request");
  /** @type {FaultView} */
  const { message, hint, code } = await reply.json();
  return new Refusal(`${sentence(message)} ${sentence(hint)}`.trim(), code);
}

/**
 * The answer, and for an edit the version of the game that holds it.
 * @template {keyof Routes} R @param {R} route @param {Routes[R]["takes"]} request @param {AbortSignal} [signal]
 * @returns {Promise<{answer: Routes[R]["gives"], version: number}>}
 */
export async function send(route, request, signal) {
  const body = JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
  const headers = { "X-Secret": secret() };
  const reply = await fetch(`ask/${route}?game=${gameId}`, { method: "POST", headers, body, signal }).catch(() => {
    throw new Refusal(STOPPED, "unanswered");
  });
  if (!reply.ok) throw await refusalIn(reply);
  return { answer: await reply.json(), version: Number(reply.headers.get("X-Version")) };
}

/**
 * @template {keyof Routes} R @param {R} route @param {Routes[R]["takes"]} request @param {AbortSignal} [signal]
 * @returns {Promise<Routes[R]["gives"]>}
 */
export const ask = async (route, request, signal) => (await send(route, request, signal)).answer;

/**
 * In a view: asks again whenever the request or `version` changes. The last answer stays until the next has come.
 * With no request, it asks nothing.
 * @template {keyof Routes} R @param {R} route @param {Routes[R]["takes"] | null} request @param {unknown} version
 * @returns {{answer: Routes[R]["gives"] | null, refusal: string, isWaiting: boolean}}
 */
export function useAnswer(route, request, version = "", delay = 0) {
  const question = JSON.stringify([request, version]);
  const [last, setLast] = useState({
    answer: /** @type {Routes[R]["gives"] | null} */ (null),
    refusal: "",
    question: "",
  });
  useEffect(() => {
    if (!request) return;
    const leaving = new AbortController();
    const asking = () =>
      ask(route, request, leaving.signal).then(
        (answer) => setLast({ answer, refusal: "", question }),
        (error) => leaving.signal.aborted || setLast({ answer: last.answer, refusal: reasonOf(error), question }),
      );
    const timer = setTimeout(asking, last.question ? delay : 0);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [question]);
  return { answer: last.answer, refusal: last.refusal, isWaiting: Boolean(request) && last.question !== question };
}

/** @param {string} name @param {number} pixels along its longer side, on the page */
export function pictureAt(name, pixels) {
  const size = SIZES.find((each) => each >= pixels * devicePixelRatio) ?? SIZES.at(-1);
  return `picture/${name}/${size}?game=${gameId}&secret=${encodeURIComponent(secret())}`;
}

/** @param {File} file @returns {Promise<Upload>} */
export function asUpload(file) {
  return new Promise((resolve, reject) => {
    if (file.size > 100e6) throw new Refusal(`${file.name} is over the limit of 100 MB.`, "limit");
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).replace(/^.*,/, "") });
    reader.onerror = () => reject(new Refusal(`${file.name} can't be read.`, "unreadable"));
    reader.readAsDataURL(file);
  });
}

/**
 * It keeps trying for as long as the page is open.
 * @param {(news: News) => void} onNews
 * @param {(why: string) => void} onLoss
 */
export function listenForNews(onNews, onLoss) {
  const socket = new WebSocket(`ws://${location.host}/news?game=${gameId}&secret=${encodeURIComponent(secret())}`);
  socket.onmessage = (event) => onNews(JSON.parse(event.data));
  socket.onclose = async () => {
    // A socket that is refused can't say why, and a browser slows down one that keeps failing.
    for (;;) {
      const why = await ask("greet", {}).then(() => "", reasonOf);
      if (why) onLoss(why);
      await new Promise((resume) => setTimeout(resume, why ? 500 : 100));
      if (!why) return listenForNews(onNews, onLoss);
    }
  };
}
