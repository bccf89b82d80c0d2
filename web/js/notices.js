// Notices, confirmations and words for screen readers. One set serves all the parts.

import { element } from "./element.js";
import { formatOr } from "./words.js";

const NOTICE_MS = 4000;
const NOTICE_WITH_ACTION_MS = 12000;
const MOST_NOTICES = 3;
/** Too short to hear, but it keeps a screen reader's text out of the busy frame that shows a move. */
const SPEECH_DELAY_MS = 50;

let speaking = 0;

const speech = new Text();
const spoken = element("div", { className: "visually-hidden" }, speech);
spoken.setAttribute("aria-live", "polite");
spoken.setAttribute("aria-atomic", "true");
const tray = element("div", { className: "notices" }, spoken);

/** Moves the notices into the topmost dialog, because a modal dialog makes all else inert. */
export function raiseNotices() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (tray.parentNode !== host) host.append(tray);
}

raiseNotices();
addEventListener("hashchange", () => {
  // An error belongs to its screen, unless it is what caused the move to another.
  for (const error of tray.querySelectorAll(".notice.error")) {
    if (performance.now() - Number(error.getAttribute("data-since")) > 500) error.remove();
  }
});

// Notices step aside for a control that the keyboard has reached beneath them.
addEventListener("focusin", ({ target }) => {
  if (!tray.querySelector(".notice") || !(target instanceof Element) || tray.contains(target)) return;
  if (!target.matches(":focus-visible")) return;
  const [ours, theirs] = [tray.getBoundingClientRect(), target.getBoundingClientRect()];
  const overlaps = ours.top < theirs.bottom && theirs.top < ours.bottom && ours.left < theirs.right && theirs.left < ours.right;
  if (overlaps) tray.classList.toggle("aside");
});

/** @param {string} text said by a screen reader, and not shown */
export function announce(text) {
  clearTimeout(speaking);
  speaking = window.setTimeout(() => {
    raiseNotices();
    // The same words twice must still be a change, or they are not said again.
    speech.data = speech.data === text ? `${text}\u00a0` : text;
  }, SPEECH_DELAY_MS);
}

/**
 * @param {string} text
 * @param {boolean} isError an error stays until it is dismissed
 * @param {string} [actionLabel]
 * @param {() => void} [action]
 */
export function notice(text, isError, actionLabel, action) {
  raiseNotices();
  const shown = [...tray.querySelectorAll(".notice")];
  if (shown.length === 0) tray.classList.remove("aside");
  const outdated = shown.find((other) => other.firstChild?.textContent === text);
  (outdated ?? shown.at(-MOST_NOTICES))?.remove();

  const message = element("p", {}, text);
  message.setAttribute("role", isError ? "alert" : "status");
  const box = element("div", { className: isError ? "notice error" : "notice" }, message);
  box.dataset.since = String(performance.now());
  /** @type {(label: string, then?: () => void) => void} */
  const addButton = (label, then) => {
    const onclick = () => {
      box.remove();
      then?.();
    };
    box.append(element("button", { type: "button", onclick }, label));
  };
  if (actionLabel) addButton(actionLabel, action);
  if (isError) addButton(formatOr("dismiss", "OK"));
  else setTimeout(() => box.remove(), actionLabel ? NOTICE_WITH_ACTION_MS : NOTICE_MS);
  tray.append(box);
}

/** Takes down the errors, once the player has done what they asked. */
export function clearErrors() {
  for (const error of tray.querySelectorAll(".notice.error")) error.remove();
}

/**
 * Asks before something is lost. The safe answer has the focus.
 * @param {string} title
 * @param {string} body
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirm(title, body, yes, no) {
  const keep = element("button", { className: "button", autofocus: true }, no);
  const goOn = element("button", { className: "button primary" }, yes);
  const dialog = element(
    "dialog",
    { className: "dialog" },
    element("header", {}, element("h2", {}, title)),
    element("div", { className: "dialog-body" }, element("p", {}, body), element("div", { className: "actions" }, keep, goOn)),
  );
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", title);
  const leave = () => dialog.close();
  keep.onclick = leave;
  goOn.onclick = () => dialog.close("yes");
  addEventListener("hashchange", leave);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener("hashchange", leave);
      dialog.remove();
      raiseNotices();
      resolve(dialog.returnValue === "yes");
    };
  });
}
