// Questions in a race: their kinds, limits and banks.

import { expect, test } from "./support/app.js";
import { answer, asked, button, dismiss, endNow, open, openRace, root, saved, start, waiting } from "./support/race.js";

const numbered = (count) =>
  Array.from({ length: count }, (_, n) => ({ text: `Question ${n}?`, options: ["Yes, it is", "No", "Maybe"], correct: [0], explanation: `Because ${n}.` }));

/** Stores a bank, or with no questions deletes it, as the banks' screens would. */
function putBank(page, id, questions) {
  return page.evaluate(async ([id, questions]) => {
    const { put } = await import(new URL("database.js", document.querySelector("script[src]").src));
    await put("banks", id, questions && JSON.stringify({ version: 1, name: `Bank ${id}`, questions }));
  }, [id, questions]);
}

test("a reload changes neither the question nor its verdict", async ({ page }) => {
  await start(page, { "race.class": "true" });
  const before = await asked(page);
  await page.reload();
  expect([await waiting(page), await asked(page)]).toEqual(["question", before]);
  await answer(page, false);
  await page.reload();
  await expect(page.locator(".race-verdict")).toContainText("Not this time. −10 points, and no roll");
  await expect(page.locator('[data-mark="wrong"]')).toHaveCount(1);
});

test("an answer is chosen, changed and confirmed, and a double tap leaves the explanation up", async ({ page }) => {
  await openRace(page, numbered(3));
  await expect(button(page, "Confirm")).toBeDisabled();
  await page.getByRole("radio", { name: "Maybe" }).check();
  await page.getByRole("radio", { name: "Yes, it is" }).check();
  await button(page, "Confirm").dblclick();
  await expect(button(page, "Continue")).toBeEnabled();
  await expect(page.locator(".race-verdict")).toHaveText("Right! +10 points Because 0.");
  await expect(page.locator("[aria-live]")).toHaveText("Right! Answer: Yes, it is Because 0.");
  await dismiss(page);
  expect(await waiting(page)).toBe("roll");
});

test("several answers are ticked together, and a skipped question costs nothing @desktop", async ({ page }) => {
  const several = { text: "Which are rivers?", options: ["Nile", "Alps", "Volga"], correct: [0, 2] };
  await openRace(page, [...numbered(1), several]);
  await button(page, "Skip").click();
  await expect(page.getByRole("checkbox")).toHaveCount(3);
  await answer(page, true);
  await endNow(page);
  await expect(page.locator(".race-score").first()).toContainText("1 right out of 1");
  await expect(page.locator(".race-review")).toContainText("(skipped)");
});

test("a question's limit and the race's limit run out @desktop", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/race", { "race.class": "true" });
  await button(page, "Time for the race: more").click();
  for (let press = 0; press < 3; press++) await button(page, "Time for a question: more").click();
  await button(page, "Start").click();
  await waiting(page);
  await page.clock.fastForward("00:31");
  await expect(page.locator(".race-verdict")).toContainText("Time’s up");
  await dismiss(page);
  await page.clock.fastForward("05:00");
  await expect(root(page)).toHaveAttribute("data-status", "finished");
});

test("no question repeats across games until the bank has run out @desktop", async ({ page }) => {
  await open(page, "#/race", { "race.class": "true" });
  await putBank(page, "a", numbered(2));
  await putBank(page, "b", numbered(4).slice(1));
  for (const name of ["Bank a", "Bank b"]) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("checkbox", { name: "World history" }).uncheck();
  await button(page, "Start").click();
  const texts = new Set();
  for (let game = 0; game < 4; game++) {
    await waiting(page);
    texts.add((await asked(page)).text);
    await endNow(page);
    await button(page, "Race again").click();
    await expect(root(page)).toHaveAttribute("data-status", "playing");
  }
  expect(texts.size).toBe(4);
});

test("a race from 50,000 questions is stored small, and outlives its bank @desktop", async ({ page }) => {
  await open(page, "#/race", { "race.class": "true" });
  await putBank(page, "big", numbered(50_000));
  await page.getByRole("checkbox", { name: "Bank big" }).check();
  await page.getByRole("checkbox", { name: "World history" }).uncheck();
  await button(page, "Start").click();
  await waiting(page);
  expect(JSON.stringify(await saved(page)).length).toBeLessThan(100_000);

  await putBank(page, "big");
  await page.reload();
  await answer(page, false);
  await dismiss(page);
  expect(await waiting(page)).toBe("question");
  await page.goto("#/race");
  await expect(page.getByRole("checkbox", { name: "World history" })).toBeChecked();
});

test("a hand that runs low is topped up from its bank @desktop", async ({ page }) => {
  await open(page, "#/race", { "race.class": "true" });
  await putBank(page, "long", numbered(5).map((question) => ({ ...question, explanation: "Long. ".repeat(20_000) })));
  await page.getByRole("checkbox", { name: "Bank long" }).check();
  await page.getByRole("checkbox", { name: "World history" }).uncheck();
  await button(page, "Start").click();
  const texts = new Set();
  for (let skips = 0; skips < 5; skips++) {
    await expect.poll(async () => texts.add(await page.locator(".race-asked h2").textContent()).size).toBe(skips + 1);
    await button(page, "Skip").click();
  }
  expect((await saved(page)).steps).toMatch(/^\+2 .*\+2 .*\+1 /);
});

test("built-in questions follow a change of language @desktop", async ({ page }) => {
  await start(page, { "race.class": "true" });
  await page.evaluate(() => localStorage.setItem("tessera.setting.language", "ru"));
  await page.reload();
  await expect(page.locator(".race-asked")).toHaveText(/[а-я]/);
  await expect(page.locator(".race-option i").nth(1)).toHaveText("Б");
});
