// Plays History Race as a person would, for the race's tests.

import { readFile } from "node:fs/promises";

import { expect, fixChance } from "./app.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const root = (page) => page.locator("main[data-status]");

/** Opens `hash` with these settings, unless the page has changed them since. Its races are the same in every run. */
export async function open(page, hash, settings = {}) {
  await fixChance(page);
  await page.addInitScript((settings) => {
    for (const [name, value] of Object.entries(settings)) {
      const key = `tessera.setting.${name}`;
      if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
    }
  }, { "race.speed": "instant", ...settings });
  await page.goto(hash);
  await expect(root(page)).toBeVisible();
}

/** Opens the set-up with these settings, and starts. */
export async function start(page, settings) {
  await open(page, "#/race", settings);
  await page.locator(".race-go .primary").click();
  return waiting(page);
}

/** What the page next wants of a person: roll, choose, question, explanation or finished. */
export async function waiting(page) {
  const phase = await page.waitForFunction(() => {
    const { status, phase } = document.querySelector("main[data-status]")?.dataset ?? {};
    return status === "finished" ? status : status === "playing" && phase !== "moving" && phase;
  });
  return phase.jsonValue();
}

export const saved = (page, key = "game.race") =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`tessera.${key}`))?.race, key);

/** Opens a stored race: two teams under Study rules, with these questions and other changes. */
export async function openRace(page, questions, changes = {}) {
  const race = {
    version: 1,
    track: "..t.p..F.t.B.p.f....",
    seats: [{ name: "", bot: null }, { name: "", bot: null }],
    rules: "study",
    seed: "1",
    steps: `+${questions.length}`,
    elapsed_ms: 0,
    lesson_ms: 0,
    question_ms: 0,
    cards: questions.map((question, key) => ({ key, question, source: question.source })),
    ...changes,
  };
  race.finish_ms = race.seats.map(() => null);
  const sources = { banks: [], topics: [], level: null, language: "en" };
  await openStored(page, JSON.stringify({ version: 1, id: "test", sources, race }));
  return waiting(page);
}

export async function openStored(page, json) {
  await page.addInitScript((json) => {
    sessionStorage.stored ??= (localStorage.setItem("tessera.game.race", json), "yes");
  }, json);
  await open(page, "#/race?play");
}

/** The open question as it is stored, with the `order` in which its parts are shown. */
export async function asked(page) {
  await page.locator(".race-question .ask").waitFor();
  const { cards, marks } = await saved(page);
  const { card, order } = marks.at(-1);
  return { ...cards[card].question, order };
}

/** What to tap, or else press, for a right or a wrong answer that is not typed. */
function moves({ kind, options, correct, any, order }, rightly) {
  const lettered = (selector) => (at) => [`${selector}[data-at="${at}"]`, "abcdefgh"[at]];
  const key = options.map((_, part) => order.indexOf(part));
  if (kind === "match") return (rightly ? key : key.map((_, at) => at)).map((at) => [`.ask-partner[data-at="${at}"]`, `${at + 1}`]);
  if (kind !== "order") {
    const picks = rightly ? correct.slice(0, any ? 1 : undefined) : [order.find((part) => !correct.includes(part)) ?? 0];
    return picks.map((part) => key[part]).map(lettered(".ask-option input"));
  }
  // An order is dealt wrong. Two things that are tapped change places.
  const line = key.map((_, at) => at);
  const swaps = key.flatMap((due, place) => {
    const there = line[place];
    [line[line.indexOf(due)], line[place]] = [there, due];
    return rightly && there !== due ? [due, there] : [];
  });
  return swaps.map(lettered(".ask-thing"));
}

/** Makes a right or a wrong answer to a question of any kind, and does not confirm it. */
export async function compose(page, rightly, { byKeys = false } = {}) {
  const question = await asked(page);
  if (!question.options) {
    const text = rightly ? (question.value ?? question.accepted[0]) : "987654321";
    return byKeys ? page.keyboard.type(text) : page.locator(".ask-field").fill(text);
  }
  for (const [selector, key] of moves(question, rightly)) await (byKeys ? page.keyboard.press(key) : page.locator(selector).click());
}

export async function answer(page, rightly) {
  await compose(page, rightly);
  await page.locator(".race-proceed").click();
}

export async function dismiss(page) {
  await expect(root(page)).toHaveAttribute("data-phase", "explanation");
  await page.locator(".race-proceed").click();
}

/** The rows of the result's CSV file. */
export async function csvRows(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /CSV/ }).click()]);
  return (await readFile(await download.path(), "utf8")).split("\r\n");
}

/** Stores a bank, or with no questions deletes it, as the banks' screens would. */
export function putBank(page, id, questions) {
  return page.evaluate(async ([id, questions]) => {
    const { put } = await import(new URL("database.js", document.querySelector("script[src]").src));
    await put("banks", id, questions && JSON.stringify({ version: 1, name: `Bank ${id}`, questions }));
  }, [id, questions]);
}

/** The course's questions, but not the list of its units. */
export const UNITS = /questions\/\w+\/(?!units\.)/;

export const numbered = (count) =>
  Array.from({ length: count }, (_, n) => ({ text: `Question ${n}?`, options: ["Yes, it is", "No", "Maybe"], correct: [0], explanation: `Because ${n}.` }));

/** The die that leads furthest, which keeps a test's race short. */
export async function bestDie(page) {
  const ends = await page.locator(".race-outcome b").allTextContents();
  const [first, second] = ends.map((end) => (end === "Finish" ? 99 : Number(/\d+/.exec(end) ?? 0)));
  return second > first ? 1 : 0;
}

export async function endNow(page) {
  await page.locator(".top-bar > button").last().click();
  await page.locator("dialog .actions button").last().click();
  await page.getByRole("alertdialog").locator(".primary").click();
  await expect(root(page)).toHaveAttribute("data-status", "finished");
}
