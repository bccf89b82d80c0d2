// Whole races, links, saves and the set-up.

import { readFile } from "node:fs/promises";

import { doubleTap, expect, hastily, setHidden, tapAt, test } from "./support/app.js";
import { answer, asked, bestDie, button, compose, csvRows, dismiss, endNow, numbered, open, openRace, openStored, root, saved, start, UNITS, waiting } from "./support/race.js";
import { dump } from "./support/stored.js";

const steps = async (page) => (await saved(page)).steps.split(" ").filter((step) => step && !step.startsWith("+"));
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
    // A touch's click may come after the touch has ended.
    await expect(page.locator(`main[data-phase=${phase}]`)).toHaveCount(0);
  }
  expect(questions).toBeGreaterThan(1);
  await expect(page.getByText(`${questions - 1} right out of ${questions}`)).toBeVisible();
  await expect(page.locator(".race-review li")).toHaveCount(1);

  const { finish_ms } = await saved(page, "race.result");
  const rank = finish_ms.filter((time) => time !== null).length;
  const points = 100 + 10 * (questions - 2) + Math.floor(100 / Math.max(1, finish_ms[0] / 60_000));
  const score = String(Math.round((points * [15, 12, 10][rank - 1]) / 10));
  await expect(page.locator(".race-score dd").last()).toHaveText(score);
  expect((await csvRows(page))[rank]).toContain('"Person","Finish"');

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
      const { text, passage, pictures, options } = await asked(page);
      await compose(page, texts.push(JSON.stringify([text, passage, pictures, options])) > 1, { byKeys: true });
    }
    if (phase === "choose") await page.keyboard.press((await bestDie(page)) ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
  }
  expect(texts.filter((text, at) => texts.indexOf(text) !== at), "only the missed one came back").toEqual([texts[0]]);
  await expect(page.getByText(`${texts.length - 1} right out of ${texts.length}`)).toBeVisible();
});

test("a double tap rolls once, and a reload keeps the dice", async ({ page }) => {
  await open(page, "#/race?seed=1", { "race.speed": "normal" });
  await doubleTap(button(page, "Roll"));
  expect(await steps(page)).toEqual(["r"]);
  const rolled = await dice(page);
  await page.reload();
  expect(await waiting(page)).toBe("choose");
  expect(await dice(page)).toEqual(rolled);
});

test("a tap on the dice rolls them, and a double tap takes neither", async ({ page }) => {
  await open(page, "#/race?seed=1");
  await expect(root(page)).toHaveAttribute("data-phase", "roll");
  const { x, y } = await page.locator(".race-cube").first().boundingBox();
  await tapAt(page, { x: x + 10, y: y + 10 });
  await hastily(page, () => tapAt(page, { x: x + 10, y: y + 10 }));
  expect(await waiting(page)).toBe("choose");
  expect(await steps(page)).toEqual(["r"]);
  await page.locator(".race-die").last().click();
  expect((await steps(page))[1]).toBe("1");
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

test("built-in questions are fetched after the board, and a race that lacks them waits @desktop", async ({ page }) => {
  await page.route(UNITS, (route) => route.abort());
  expect(await start(page)).toBe("roll");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.goto("#/race");
  await page.getByRole("radio", { name: "Study" }).check();
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText(/did not load/);
  await expect(root(page)).toHaveAttribute("data-status", "paused");
  await page.unrouteAll();
  await button(page, "Resume").click();
  expect(await waiting(page)).toBe("question");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a question whose screen has not loaded waits, and loses no time @desktop", async ({ page }) => {
  const pieces = [];
  await page.route(/race_later.*\.wasm$/, (route) => pieces.push(route) && route.abort());
  await open(page, "#/race", { "race.class": "true" });
  await button(page, "Start").click();
  await page.getByRole("alert").or(page.locator(".ask")).waitFor();
  test.skip(pieces.length === 0 && Boolean(process.env.TESSERA_SITE), "a development bundle is not split");
  await expect(root(page)).toHaveAttribute("data-status", "paused");
  expect(await steps(page)).toEqual([]);
  await page.unrouteAll();
  await button(page, "Resume").click();
  await expect(page.locator(".ask")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a pause during the winning move makes no second record @desktop", async ({ page }) => {
  await page.clock.install();
  await openRace(page, [], { rules: "classic", track: "........", steps: "", seats: [{ name: "", bot: null }, { name: "", bot: 1 }] });
  for (let isWon = false; !isWon; ) {
    expect(await waiting(page)).toBe("roll");
    await button(page, "Roll").click();
    await waiting(page);
    const winner = page.locator(".race-die", { has: page.getByText("Finish", { exact: true }) });
    isWon = (await winner.count()) > 0;
    // The clock is held, so that the pawn is still on its way when the page is hidden.
    if (isWon) await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await (isWon ? winner : page.locator(".race-die")).first().dispatchEvent("click");
  }
  const records = async () => Object.keys(await dump(page)).filter((key) => key.startsWith("records/"));
  await expect.poll(records).toHaveLength(1);
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 1000);
  await setHidden(page, true);
  await setHidden(page, false);
  await page.clock.resume();
  expect(await waiting(page)).toBe("finished");
  expect(await records()).toHaveLength(1);
});

test("a Study race between teams ends with the first pawn's round, unless told to play on @desktop", async ({ page }) => {
  await openRace(page, numbered(9), { track: ".".repeat(12), ending: "first-home" });
  for (let phase; (phase = await waiting(page)) !== "finished"; ) {
    if (phase === "roll") await button(page, "Roll").click();
    if (phase === "choose") await page.locator(".race-die").nth(await bestDie(page)).click();
    if (phase === "question") await answer(page, (await page.locator(".race-asker b").textContent()) === "Red team");
    if (phase === "explanation") await dismiss(page);
  }
  const turns = (await saved(page, "race.result")).marks.length / 2;
  await expect(page.locator(".race-step strong")).toHaveText([`${turns} of ${turns} right`, `0 of ${turns} right`]);

  await page.goto("#/race");
  await page.getByRole("radio", { name: "Class Four teams" }).check();
  await page.getByRole("switch", { name: "Play on" }).check();
  await button(page, "Start").click();
  await waiting(page);
  expect((await saved(page)).ending).toBe("even-turns");
});

test("a result outlasts a double tap, Race again and the set-up", async ({ page }, { project }) => {
  await page.setViewportSize(project.name === "phone" ? { width: 360, height: 640 } : { width: 1920, height: 1080 });
  await start(page, { "race.class": "true" });
  await answer(page, false);
  await button(page, "Menu").click();
  await button(page, "End the race now").click();
  const finished = () => expect(root(page)).toHaveAttribute("data-status", "finished");
  await doubleTap(button(page, "End the race"), finished);
  await expect(button(page, "Save as CSV")).toBeInViewport({ ratio: 1 });
  expect(await saved(page)).toBeUndefined();

  await button(page, "Race again").click();
  await expect(root(page)).toHaveAttribute("data-status", "playing");
  await page.goBack();
  await finished();
  await page.getByRole("link", { name: "Change set-up" }).click();
  await page.getByRole("link", { name: "Last race’s result" }).click();
  expect((await csvRows(page))[1]).toContain('"Red team","Person",0,0,1');
});

test("leaving in the middle of a question to the player, a fetch or a move does no harm @desktop", async ({ page }) => {
  await open(page, "#/race?seed=1", { "race.speed": "normal" });
  const held = [];
  await page.route(UNITS, (route) => held.push(route));
  await button(page, "Roll").click();
  await page.locator(".race-die").first().click();
  await button(page, "Menu").click();
  await button(page, "End the race now").click();
  await page.evaluate(() => (location.hash = "#/"));
  await expect(root(page)).toHaveCount(0);
  await page.evaluate(() => document.querySelector("[role=alertdialog] .primary")?.click());
  await Promise.all(held.map((route) => route.continue()));
  await page.unrouteAll();
  await page.getByRole("link", { name: "Continue History Race" }).click();
  expect(await waiting(page)).not.toBe("finished");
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
  await expect(page.locator(".sources summary")).toBeInViewport();
});

test("in Russian the CSV file has semicolons, as a spreadsheet there expects @desktop", async ({ page }) => {
  await open(page, "#/race?seed=1", { language: "ru" });
  await endNow(page);
  expect((await csvRows(page))[1]).toMatch(/^1;"Вы";"Человек";0;/);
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

test("a reload keeps a pause, and coming back by a link does not @desktop", async ({ page }) => {
  await start(page);
  await button(page, "Menu").click();
  await expect(root(page)).toHaveAttribute("data-status", "paused");
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await expect(root(page)).toHaveAttribute("data-status", "paused");
  await page.goto("#/race");
  await page.getByRole("link", { name: "Continue" }).click();
  expect(await waiting(page)).toBe("roll");
});

test("a class keeps its names, ends early, and saves a safe CSV file @desktop", async ({ page }) => {
  await open(page, "#/race");
  await page.getByRole("radio", { name: "Class Four teams" }).check();
  await expect(page.getByRole("radio", { name: "Study" })).toBeChecked();
  await page.getByLabel("Name of player 1").fill("=1+1");
  await page.getByLabel("Name of player 2").fill('<b>"Ё", 队');
  await page.getByLabel("Name of player 3").fill("＝2");
  await page.getByLabel("Name of player 4").fill("＝2");
  await expect(page.getByText("one will be called “＝2 2”")).toBeVisible();
  await page.reload();
  await button(page, "Start").click();
  expect(await waiting(page)).toBe("question");
  const { text } = await asked(page);
  await answer(page, false);
  await endNow(page);

  await expect(page.locator(".race-score h3")).toHaveText(["=1+1", '<b>"Ё", 队', "＝2", "＝2 2"]);
  const rows = await csvRows(page);
  expect(rows[0]).toMatch(/^\uFEFF"Rank","Name"/);
  expect(rows[1]).toBe(`1,"'=1+1","Person",0,0,1,90,,0,50,135`);
  expect(rows[2]).toContain('"<b>""Ё"", 队"');
  expect(rows[3]).toContain(`"'＝2"`);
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
  await page.locator(".sources summary").click();
  await button(page, "Untick all").click();
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("no questions");

  await page.getByRole("checkbox", { name: /^China/ }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Start").click();
  await button(page, "Roll").click();
  await expect.poll(async () => (await saved(page)).cards.length).toBeGreaterThan(0);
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
  // Until its dice have landed and its questions are stored, that tab could take the race back.
  expect(await waiting(other)).toBe("choose");
  await expect.poll(async () => (await saved(page)).cards.length).toBeGreaterThan(0);
  await expect(root(page)).toHaveAttribute("data-status", "paused");
  await button(page, "Play here").click();
  expect(await waiting(page)).toBe("choose");
  await page.locator(".race-die").first().click();
  await expect(button(other, "Play here")).toBeVisible();
});

test("a stored race of version 1 opens @desktop", async ({ page }) => {
  await openStored(page, await readFile(new URL("../../tests/fixtures/race/save-1.json", import.meta.url), "utf8"));
  await expect(page.locator(".ask-option .ask-words")).toHaveText(["Казань", "Тверь", "Омск"]);
});

test("a damaged race is reported and kept @desktop", async ({ page }) => {
  await openStored(page, '{"version":1}');
  await expect(page.getByRole("alert")).toContainText("damaged");
  await button(page, "Start").click();
  expect(await waiting(page)).toBe("roll");
  expect(await page.evaluate(() => localStorage.getItem("tessera.game.race"))).toBe('{"version":1}');
});
