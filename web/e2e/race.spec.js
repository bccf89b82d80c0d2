// Whole races, links, saves and the set-up.

import { readFile } from "node:fs/promises";

import { expect, setHidden, skipTime, test } from "./support/app.js";
import { answer, asked, bestDie, button, dismiss, endNow, open, openRace, openStored, root, saved, start, waiting } from "./support/race.js";

const steps = async (page) => (await saved(page)).steps.split(" ");
const dice = (page) => page.locator(".race-die").evaluateAll((dice) => dice.map((die) => die.ariaLabel));

test("a Classic race is played to its end, scored and recorded @phone", async ({ page }) => {
  test.slow();
  await open(page, "#/race?seed=3");
  let questions = 0;
  for (let phase; (phase = await waiting(page)) !== "finished"; ) {
    if (phase === "roll") await button(page, "Roll").tap();
    if (phase === "choose") await page.locator(".race-die").nth(await bestDie(page)).tap();
    if (phase === "question") await answer(page, ++questions > 1);
    if (phase === "explanation") await dismiss(page);
  }
  expect(questions).toBeGreaterThan(1);
  await expect(page.getByText(`${questions - 1} right out of ${questions}`)).toBeVisible();
  await expect(page.locator(".race-review li")).toHaveCount(1);

  const { finish_ms } = await saved(page, "race.result");
  const rank = finish_ms.filter((time) => time !== null).length;
  const points = 100 + 10 * (questions - 2) + Math.floor(100 / Math.max(1, finish_ms[0] / 60_000));
  const score = String(Math.round((points * [15, 12, 10][rank - 1]) / 10));
  await expect(page.locator(".race-score dd").last()).toHaveText(score);

  await page.reload();
  await expect(page.locator(".race-score dd").last()).toHaveText(score);
  expect(await saved(page)).toBeUndefined();
  await button(page, "Race again").tap();
  expect(await waiting(page)).toBe("roll");
  await page.goto("#/records");
  await page.getByRole("radio", { name: "History Race" }).check();
  await expect(page.locator("main")).toContainText(score);
});

test("a Study race is played to its end by keyboard alone @desktop", async ({ page }) => {
  await open(page, "#/race", { "race.home.rules": "study", "race.home.squares": "40", "race.home.seats": "2" });
  while (!(await button(page, "Start").evaluate((start) => start === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const texts = [];
  for (let phase; (phase = await waiting(page)) !== "finished"; ) {
    if (phase === "question") {
      const { text, shown, right } = await asked(page);
      const wrong = shown.findIndex((_, at) => !right.includes(at));
      for (const at of texts.push(text) === 1 ? [wrong] : right) await page.keyboard.press("abcdefgh"[at]);
    }
    if (phase === "explanation") await expect(button(page, "Continue")).toBeEnabled();
    if (phase === "choose") await page.keyboard.press((await bestDie(page)) ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
  }
  expect(texts.filter((text, at) => texts.indexOf(text) !== at), "only the missed one came back").toEqual([texts[0]]);
  await expect(page.getByText(`${texts.length - 1} right out of ${texts.length}`)).toBeVisible();
});

test("a double tap rolls once, and a reload keeps the dice", async ({ page }) => {
  await open(page, "#/race?seed=1", { "race.speed": "normal" });
  await button(page, "Roll").dblclick();
  expect((await steps(page)).slice(1)).toEqual(["r"]);
  const rolled = await dice(page);
  await page.reload();
  expect(await waiting(page)).toBe("choose");
  expect(await dice(page)).toEqual(rolled);
});

test("a tap on the dice rolls them, and a double tap takes neither", async ({ page }) => {
  await open(page, "#/race?seed=1");
  await expect(root(page)).toHaveAttribute("data-phase", "roll");
  await page.locator(".race-die").first().evaluate((die) => [die.click(), die.click()]);
  expect(await waiting(page)).toBe("choose");
  expect((await steps(page)).slice(1)).toEqual(["r"]);
  await skipTime(page, 1000);
  await page.locator(".race-die").last().click();
  expect((await steps(page))[2]).toBe("1");
});

test("a player who was bumped is told so at their next roll @phone", async ({ page }) => {
  await openRace(page, [{ text: "Unasked?", options: ["Yes", "No"], correct: [0] }], { rules: "classic", track: ".".repeat(60) });
  for (let bumping = -1; bumping < 0; ) {
    await expect(page.locator(".race-banner p")).toHaveText("Your turn. Roll the dice!");
    await button(page, "Roll").click();
    expect(await waiting(page)).toBe("choose");
    bumping = (await dice(page)).findIndex((label) => label.includes("Bumps"));
    await page.locator(".race-die").nth(Math.max(0, bumping)).click();
  }
  await expect(page.locator(".race-banner p")).toHaveText("Bumped to the start! Roll.");
});

test("built-in questions that do not load are reported, and fetched again at the next try @desktop", async ({ page }) => {
  await page.route("**/questions/*.json", (route) => route.abort());
  await open(page, "#/race");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText(/did not load/);
  await page.unrouteAll();
  await button(page, "Start").click();
  expect(await waiting(page)).toBe("roll");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the home screen offers to continue a whole race, even one beside a damaged save @desktop", async ({ page }) => {
  await page.goto("");
  await page.evaluate(() => localStorage.setItem("tessera.game.race", '{"version":1,"id'));
  await page.reload();
  const resume = page.getByRole("link", { name: "Continue History Race" });
  await expect(page.getByRole("link", { name: "History Race" })).toHaveCount(1);
  await open(page, "#/race?seed=1");
  await page.goto("#/");
  await resume.click();
  expect(await waiting(page)).toBe("roll");
});

test("Questions leads to the choice of questions @phone", async ({ page }) => {
  await open(page, "#/race");
  await button(page, "Questions").click();
  await expect(page.getByRole("checkbox", { name: /^World history/ })).toBeFocused();
  await expect(page.getByRole("checkbox", { name: "China" })).toBeInViewport();
});

test("in Russian the CSV file has semicolons, as a spreadsheet there expects @desktop", async ({ page }) => {
  await open(page, "#/race?seed=1", { language: "ru" });
  await endNow(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /CSV/ }).click()]);
  expect((await readFile(await download.path(), "utf8")).split("\r\n")[1]).toMatch(/^1;"Вы";"Человек";0;/);
});

test("a die leads where it said, and the turn is announced and logged", async ({ page }) => {
  await open(page, "#/race?seed=1");
  await button(page, "Roll").click();
  await waiting(page);
  await expect(page.locator("[aria-live]")).toHaveText(/You: Rolled \d and \d/);
  const [, pips, place] = /Take the (\d): Square (\d+)/.exec((await dice(page))[0]);
  await page.locator(".die-0 .race-target").click();
  await expect(page.locator(".race-token").first()).toHaveAttribute("data-place", place);
  expect(await waiting(page)).toBe("roll");
  await expect(page.locator("[aria-live]")).toContainText("You: Your turn");

  await button(page, "Menu").click();
  await button(page, "Turns and dice").click();
  await expect(page.locator("dialog .race-log li").last()).toContainText(`Took the ${pips}.`);
  const counts = await page.locator(".race-tally tbody tr").first().locator("td").allTextContents();
  expect(counts.slice(0, 6).reduce((sum, count) => sum + Number(count), 0)).toBe(2);
});

test("another link asks first, and a bad one is explained @desktop", async ({ page }) => {
  await open(page, "#/race?seed=1");
  await page.goto("#/race?seed=2");
  await expect.poll(async () => (await saved(page)).seed).toBe("2");
  await button(page, "Roll").click();
  await page.goto("#/race?seed=3");
  await button(page, "Cancel").click();
  expect([await waiting(page), (await saved(page)).seed]).toEqual(["choose", "2"]);
  await page.goto("#/race?seed=3");
  await button(page, "New race").click();
  await expect.poll(async () => (await saved(page)).seed).toBe("3");

  await page.goto("#/race?seed=abc");
  await expect(page.getByRole("alert")).toContainText("seed");
  await page.getByRole("link", { name: "Continue" }).click();
  expect(await waiting(page)).toBe("roll");
});

test("the clock stops in the menu and while the page is hidden @desktop", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/race?seed=1");
  await page.clock.fastForward("05:00");
  await button(page, "Menu").click();
  await expect(root(page)).toHaveAttribute("data-status", "paused");
  await page.clock.fastForward("20:00");
  await button(page, "Resume").click();
  await setHidden(page, true);
  await page.clock.fastForward("20:00");
  await setHidden(page, false);
  await expect(root(page)).toHaveAttribute("data-status", "playing");
  await expect(page.getByRole("timer")).toHaveText(/^5:\d\d$/);
});

test("a class keeps its names, ends early, and saves a safe CSV file", async ({ page }) => {
  await open(page, "#/race");
  await page.getByRole("radio", { name: "Class Four teams" }).check();
  await expect(page.getByRole("radio", { name: "Study" })).toBeChecked();
  await page.getByLabel("Name of player 1").fill("=1+1");
  await page.getByLabel("Name of player 2").fill('<b>"Ё", 队');
  await page.reload();
  await button(page, "Start").click();
  expect(await waiting(page)).toBe("question");
  const { text } = await asked(page);
  await answer(page, false);
  await endNow(page);

  await expect(page.locator(".race-score h3")).toHaveText(["=1+1", '<b>"Ё", 队', "Green team", "Gold team"]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
  const rows = (await readFile(await download.path(), "utf8")).split("\r\n");
  expect(rows[0]).toMatch(/^\uFEFF"Rank","Name"/);
  expect(rows[1]).toBe(`1,"'=1+1","Person",0,0,1,90,,0,50,135`);
  expect(rows[2]).toContain('"<b>""Ё"", 队"');
  expect(rows[7]).toContain(text.replaceAll('"', '""'));
});

test("seats, track, topics and level are as chosen @desktop", async ({ page }) => {
  await open(page, "#/race");
  const estimate = await page.locator(".race-go p").textContent();
  await button(page, "Add a player").click();
  await button(page, "Remove player 2").click();
  await page.getByLabel("Who is player 2").selectOption("Person");
  await page.getByRole("radio", { name: "Long 80" }).check();
  await page.getByRole("switch", { name: "Kind track" }).check();
  await expect(page.locator(".race-go p")).not.toHaveText(estimate);
  await button(page, "Untick all").click();
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("no questions");

  await page.getByRole("checkbox", { name: "China" }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Start").click();
  await waiting(page);
  const { seats, track, cards } = await saved(page);
  const china = JSON.parse(await readFile(new URL("../../assets/questions/china.json", import.meta.url), "utf8"));
  const hard = china.filter(({ level }) => level === 3).map(({ en }) => en.text);
  expect(cards.map(({ question }) => question.text).sort()).toEqual(hard.sort());
  expect(seats.map(({ bot }) => bot)).toEqual([null, null, 3]);
  expect(track).toMatch(/^[^r]{80}$/);
});

test("a second tab takes the race over, and no move is lost @desktop", async ({ page, context }) => {
  await start(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Roll").click();
  await expect(root(page)).toHaveAttribute("data-status", "paused");
  await button(page, "Play here").click();
  expect(await waiting(page)).toBe("choose");
  await page.locator(".race-die").first().click();
  await expect(button(other, "Play here")).toBeVisible();
});

test("a stored race of version 1 opens @desktop", async ({ page }) => {
  await openStored(page, await readFile(new URL("../../tests/fixtures/race/save-1.json", import.meta.url), "utf8"));
  expect((await asked(page)).shown).toEqual(["Казань", "Тверь", "Омск"]);
});

test("a damaged race is reported and kept @desktop", async ({ page }) => {
  await openStored(page, '{"version":1}');
  await expect(page.getByRole("alert")).toContainText("damaged");
  await button(page, "Start").click();
  expect(await waiting(page)).toBe("roll");
  expect(await page.evaluate(() => localStorage.getItem("tessera.game.race"))).toBe('{"version":1}');
});
