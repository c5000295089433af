// Talks to `cardgen watch`. The secret comes in the address that it opened, and is needed for every request.
import { useEffect, useState } from "./vendor/preact.js";

function takeSecret() {
  const given = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (!given) return;
  localStorage.setItem("secret", given);
  history.replaceState(null, "", "/");
}
takeSecret();
// Pasting the whole address into a page that is open doesn't load it again.
addEventListener("hashchange", takeSecret);

const secret = () => localStorage.getItem("secret") ?? "";
const headers = () => ({ "X-Secret": secret() });

export class Refusal extends Error {}

/** @param {string} path @param {object | Blob} body @returns {Promise<any>} */
export async function ask(path, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const reply = await fetch(path, { method: "POST", headers: headers(), body: content }).catch(() => {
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
    fetch(`view/${path}`, { headers: headers(), signal: leaving.signal })
      .then((reply) => (reply.ok ? reply.json().then(setAnswer) : null))
      .catch(() => null);
    return () => leaving.abort();
  }, [path, version]);
  return answer;
}

/** @param {string} name @param {number} pixels along its longer side, on the page */
export function pictureAt(name, pixels) {
  const size = [360, 720, 1100].find((each) => each >= pixels * devicePixelRatio) ?? 2200;
  return `picture/${name}/${size}?secret=${encodeURIComponent(secret())}`;
}

/** @param {(game: Game) => void} onNews @param {(reason: string) => void} onLoss */
export async function follow(onNews, onLoss) {
  for (let seen = "none"; ; ) {
    const reply = await fetch(`state?seen=${seen}`, { headers: headers() }).catch(() => null);
    /** @type {Game | null} */
    const game = reply?.ok ? await reply.json().catch(() => null) : null;
    seen = game?.version ?? "none";
    if (game) onNews(game);
    else {
      onLoss(reply?.status === 403 ? "Open the whole address that cardgen watch printed" : "cardgen watch has stopped");
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
}
