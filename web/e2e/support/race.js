// Plays History Race as a person would, for the race's tests.

import { expect } from "./app.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const root = (page) => page.locator("main[data-status]");

/** Opens `hash` with these settings, unless the page has changed them since. */
export async function open(page, hash, settings = {}) {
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
    cards: questions.map((question, key) => ({ key, question })),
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

/** The open question, with the positions on screen of its right options. */
export async function asked(page) {
  const text = await page.locator(".race-asked h2").textContent();
  const { question } = (await saved(page)).cards.find((card) => card.question.text === text);
  const shown = await page.locator(".race-option span").allTextContents();
  return { text, shown, right: question.correct.map((index) => shown.indexOf(question.options[index])) };
}

/** Chooses the right options or a wrong one, and confirms. */
export async function answer(page, rightly) {
  const { shown, right } = await asked(page);
  const wrong = shown.findIndex((_, at) => !right.includes(at));
  for (const at of rightly ? right : [wrong]) await page.locator(".race-option input").nth(at).check();
  await page.locator(".race-question .primary").click();
}

export const dismiss = (page) => page.locator('.race-question .primary[aria-disabled="false"]').click();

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
