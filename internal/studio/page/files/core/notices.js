// Tells the user what has happened, what went wrong, and how far long work has come.
import { button, cross, iconButton } from "./controls.js";
import { make } from "./dom.js";
import { isCanceled, Refusal } from "./engine.js";

/** @import {Watch} from "./engine.js" */

const secondsShown = 7;
/** Work that ends sooner shows no progress, which would only flicker. */
const patienceMs = 400;

export const notices = make("section", { id: "notices", attributes: { "aria-label": "Notices", "aria-live": "polite" } });

/** A new notice replaces the last of its kind. @param {string} kind @param {string} text @param {...Node} more @returns {HTMLElement} */
function post(kind, text, ...more) {
  notices.querySelector(`.${kind}`)?.remove();
  const notice = make("div", { className: `notice ${kind}` }, make("p", { tabIndex: kind === "failure" ? 0 : -1 }, text), ...more);
  notice.append(iconButton("Dismiss", cross, () => notice.remove()));
  notices.append(notice);
  return notice;
}

/** @param {string} text @param {{label: string, run: () => void}} [action] */
export function say(text, action) {
  const offer = action && button(action.label, () => {
    notice.remove();
    action.run();
  });
  const notice = offer ? post("news", text, offer) : post("news", text);
  setTimeout(() => notice.remove(), secondsShown * (action ? 2000 : 1000));
}

/** Shows an error until it is dismissed or the work changes. Canceled work is no error. @param {unknown} error */
export function fail(error) {
  if (isCanceled(error)) return;
  const message = error instanceof Error ? error.message : String(error);
  const hasFaults = error instanceof Refusal && error.faults.length > 0;
  const startsWithFileName = /^\S*[.:]/.test(message);
  const notice = post("failure", startsWithFileName ? message : message.charAt(0).toUpperCase() + message.slice(1));
  notice.classList.toggle("faults", hasFaults);
  notice.setAttribute("role", "alert");
}

export function clearFailure() {
  notices.querySelector(".failure")?.remove();
}

/**
 * Runs work that may take long, with its progress and a way to cancel it.
 * @template Result
 * @param {string} label such as "Making the guide"
 * @param {(watch: Required<Watch>) => Promise<Result>} work
 * @param {AbortSignal} [stale] also cancels it
 * @returns {Promise<Result>}
 */
export async function task(label, work, stale) {
  const controller = new AbortController();
  const text = make("p", {}, `${label}…`);
  const meter = make("progress", { attributes: { "aria-label": label } });
  const notice = make("div", { className: "notice task" }, text, meter, button("Cancel", () => controller.abort()));
  const timer = setTimeout(() => notices.append(notice), patienceMs);
  try {
    return await work({
      signal: stale ? AbortSignal.any([controller.signal, stale]) : controller.signal,
      progress({ step, done, total }) {
        if (text.textContent !== `${step}…`) text.textContent = `${step}…`;
        if (total > 0) Object.assign(meter, { max: total, value: done });
      },
    });
  } finally {
    clearTimeout(timer);
    notice.remove();
  }
}
