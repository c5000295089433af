// Talks to `cardgen watch`. The secret comes in the address that it opened, and is needed for every change.
import { useEffect, useState } from "./vendor/preact.js";

const given = new URLSearchParams(location.hash.slice(1)).get("secret");
if (given) {
  localStorage.setItem("secret", given);
  history.replaceState(null, "", "/");
}

export class Refusal extends Error {}

/** @param {string} path @param {object | Blob} body @returns {Promise<any>} */
export async function ask(path, body) {
  const headers = { "X-Secret": localStorage.getItem("secret") ?? "" };
  const reply = await fetch(path, { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) }).catch(() => {
    throw new Refusal("cardgen watch has stopped. Start it again, and this page will carry on.");
  });
  if (reply.ok) return reply.json();
  if (reply.status !== 409) throw new Refusal(await reply.text());
  const { message, hint } = await reply.json();
  throw new Refusal(hint ? `${message} (${hint})` : message);
}

/**
 * The last answer stays until the next has come.
 * @template T @param {string} path @param {string} version @returns {T | null}
 */
export function useView(path, version) {
  const [answer, setAnswer] = useState(/** @type {T | null} */ (null));
  useEffect(() => {
    const leaving = new AbortController();
    fetch(`view/${path}`, { signal: leaving.signal })
      .then((reply) => (reply.ok ? reply.json().then(setAnswer) : null))
      .catch(() => null);
    return () => leaving.abort();
  }, [path, version]);
  return answer;
}

/** @param {string} name @param {number} pixels along its longer side, on the page */
export function pictureAt(name, pixels) {
  return `picture/${name}/${[360, 720, 1100].find((size) => size >= pixels * devicePixelRatio) ?? 2200}`;
}

/** @param {(game: Game | null) => void} onNews null when the server has gone */
export async function follow(onNews) {
  for (let seen = "none"; ; ) {
    try {
      /** @type {Game} */
      const game = await (await fetch(`state?seen=${seen}`)).json();
      seen = game.version;
      onNews(game);
    } catch {
      onNews(null);
      seen = "none";
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
}
