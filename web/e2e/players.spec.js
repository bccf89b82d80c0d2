// Revision, the device's players, and reading aloud.

import { expect, expectAccessible, expectNoScroll, holdOffers, test } from "./support/app.js";
import { addPlayer, answerAll, begin, button, confirm, expectStatus, playAs, resultOf, riversLink, setDay } from "./support/practice.js";
import { expectGame, openPicture, tap, winByKeys } from "./support/puzzle.js";
import * as race from "./support/race.js";
import { backUp, dump, inScript, restore } from "./support/stored.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const logs = async (page) => Object.entries(await dump(page)).filter(([key]) => key.startsWith("answers/"));

test("what was missed comes back the next day, as it has been mended @phone", async ({ page, server }) => {
  await setDay(page, 0);
  await page.goto(riversLink(server.url));
  await begin(page, "Ann");
  await answerAll(page, ["Cairo", "Nile"], ["London", "Thames"], ["Rome", "Po"], ["Rome", "Tiber"]);
  await resultOf(page);
  await page.goto("#/");
  await expect(link(page, "Revision")).toBeVisible();
  const [[, log]] = await logs(page);
  const id = Number(log.split("\n")[2].split(" ")[1]);
  await race.putBank(page, "mended", [{ id, kind: "text", text: "Which river is in Rome?", accepted: ["Tiber"] }]);

  await setDay(page, 1);
  await page.reload();
  await expect(link(page, "1 to revise")).toBeVisible();
  await link(page, "1 to revise").click();
  await button(page, "Start").click();
  await confirm(page, "Which river is in Rome?", "Tevere");
  await page.reload();
  await button(page, "Count it as right").click();
  await button(page, "Continue").click();
  await expectStatus(page, "finished");
  await expect(page.locator("main")).toContainText(/All done for today!.*2-day streak.*Come back tomorrow.*Rivers 2 of 2 known/);
  await expectAccessible(page);
});

test("built-in questions to revise are counted without their units, which a sitting fetches @desktop", async ({ page }) => {
  await page.goto("#/players");
  const item = await page.evaluate(async () => {
    const folder = document.querySelector("script[src]").src;
    const [[, item]] = await (await fetch(new URL("questions/en/rome.json", folder))).json();
    await (await import(new URL("database.js", folder).href)).put("answers", "1", `1 ${item.id} 1 1 w\n`);
    return item;
  });
  const fetched = [];
  page.on("request", (request) => race.UNITS.test(request.url()) && fetched.push(request.url().split("/").pop()));
  await page.route(race.UNITS, (route) => route.abort());
  await page.goto("#/");
  await expect(link(page, "1 to revise")).toBeVisible();
  expect(fetched).toEqual([]);

  await link(page, "1 to revise").click();
  await expect(page.locator(".revise-topics")).toContainText(/Rome 0 of 1 known/);
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText(/did not load/);
  await page.unrouteAll();
  await button(page, "Start").press("Enter");
  await expect(page.locator(".ask-text")).toContainText(item.text);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(new Set(fetched)).toEqual(new Set(["rome.json"]));
});

test("a sitting whose built-in questions do not load goes on with a bank's @desktop", async ({ page }) => {
  await page.goto("#/players");
  await race.putBank(page, "rivers", [{ id: 7, kind: "text", text: "Which river is in Rome?", accepted: ["Tiber"] }]);
  await inScript(page, "database.js", async ({ put }) => {
    const [[, [id]]] = await (await fetch(new URL("questions/ids.json", document.querySelector("script[src]").src))).json();
    await put("answers", "1", `1 ${id} 1 1 w\n1 7 1 1 w\n`);
  });
  await page.route(race.UNITS, (route) => route.abort());
  await page.goto("#/revise");
  await expect(page.locator("main")).toHaveAttribute("data-due", "2");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText(/did not load/);
  await answerAll(page, ["Which river is in Rome?", "Tiber"]);
  await expectStatus(page, "finished");
});

test("each player has their own game and records, which a removal and a backup both keep @desktop", async ({ page }) => {
  await page.goto("#/picture?daily");
  await page.locator("[data-board]").waitFor();
  await winByKeys(page);
  await openPicture(page, "1 2 3/4 5 6/0 7 8");
  await tap(page, 0);
  await page.goto("#/players");
  await addPlayer(page, "Ann");
  await addPlayer(page, "Bo");
  await expectAccessible(page);
  await playAs(page, "Bo");
  await openPicture(page, "1 2 3/4 5 6/0 7 8");
  await expectGame(page, "1 2 3/4 5 6/0 7 8", 0);
  await tap(page, 7);
  await page.goto("#/");
  await expect(link(page, "Continue Picture Slide")).toBeVisible();
  await expect(link(page, "Picture Slide Not played yet")).toBeVisible();

  await page.goto("#/players");
  await holdOffers(page);
  await button(page, "Remove Ann").click();
  await expect(button(page, "Bring back")).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Remove Ann")).toBeVisible();
  const backup = await backUp(page);

  // Another device, whose first player is someone else.
  await page.goto("icon.svg");
  await page.evaluate(() => new Promise((onsuccess) => (localStorage.clear(), Object.assign(indexedDB.deleteDatabase("tessera"), { onsuccess }))));
  await page.goto("#/players");
  await addPlayer(page, "Cy");
  await restore(page, backup);
  await expect(page.getByRole("status")).toContainText("Backup restored");
  for (const [name, board, moves] of [["Bo", "1 2 3/4 5 6/7 0 8", 1], ["Ann", "0 2 3/1 5 6/4 7 8", 2]]) {
    await playAs(page, name);
    if (name === "Ann") await expect(page.getByRole("link", { name: /^Picture Slide Solved/ })).toBeVisible();
    await link(page, "Continue Picture Slide").click();
    await expectGame(page, board, moves);
  }

  await playAs(page, "Cy");
  await page.goto("#/players");
  await button(page, "Remove Ann").click();
  await button(page, "Delete Ann for good").click();
  await button(page, "Delete").click();
  await expect(button(page, "Bring back")).toBeHidden();
  const left = Object.keys(await dump(page)).filter((key) => /^records\/|game\./.test(key));
  expect(left).toEqual([expect.stringMatching(/^local\/tessera\.~.*\/game\.picture$/)]);
});

/** Gives the page these voices, and notes what they say. */
function giveVoices(page, voices) {
  return page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const speak = (line) => (window.said.push(`${line.voice.name}: ${line.text}`), line.onend());
    Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, cancel() {}, speak } });
  }, voices);
}

const REMOTE = { name: "Remote", lang: "en-GB", localService: false };

test("in a family race each seat has its own level, log and voice @phone", async ({ page }) => {
  await giveVoices(page, [REMOTE, { name: "Local", lang: "en-US", localService: true }]);
  await page.goto("#/players");
  await addPlayer(page, "Ann", "Hard");
  await addPlayer(page, "Bo", "Ages 6–8");
  await page.goto("about:blank");
  await race.open(page, "#/race");
  await button(page, "Seat the family").click();
  await expect(page.getByRole("switch", { name: "Kind track" })).toBeChecked();
  await page.getByRole("radio", { name: "Study" }).check();
  await button(page, "Start").click();

  const course = await page.evaluate(async () => {
    const file = async (name) => (await fetch(new URL(`questions/en/${name}.json`, document.querySelector("script[src]").src))).json();
    return (await Promise.all((await file("units")).map(([unit]) => file(unit)))).flat();
  });
  for (const [name, level] of [["Ann", 3], ["Bo", 0]]) {
    await expect(page.locator(".race-asker b")).toHaveText(name);
    const { text } = await race.asked(page);
    expect(course.filter(([, item]) => item.text === text).map(([level]) => level)).toContain(level);
    await expect.poll(() => page.evaluate(() => window.said[0])).toBe(name === "Bo" ? `Local: ${text}` : undefined);
    await expectNoScroll(page);
    await race.answer(page, false);
    await race.dismiss(page);
  }
  await expect.poll(async () => (await logs(page)).map(([, log]) => log.match(/ w\n/g).length)).toEqual([1, 1]);
});

test("a race can have no questions, and a device with no voice says so @desktop", async ({ page, server }) => {
  await giveVoices(page, [REMOTE]);
  await race.open(page, "#/race");
  await page.getByRole("radio", { name: "No questions" }).check();
  await button(page, "Start").click();
  expect(await race.waiting(page)).toBe("roll");
  expect((await race.saved(page)).track).not.toContain("q");

  await page.goto(riversLink(server.url));
  await begin(page, "Ann");
  await button(page, "Read aloud").click();
  await expect(page.getByRole("status")).toContainText("no voice of its own");
  expect(await page.evaluate(() => window.said)).toEqual([]);
});
