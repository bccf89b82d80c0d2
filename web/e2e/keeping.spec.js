// Records, the daily puzzles and the backup.

import { readFileSync } from "node:fs";

import { expect, test } from "./support/app.js";
import { seen } from "./support/photos.js";
import { boardOf, button, expectGame, expectStatus, openPicture, remember, seconds, tap, winByKeys } from "./support/puzzle.js";

/** Frozen: it holds one of everything in the first stored formats, and must always open whole. */
const BACKUP_V1 = readFileSync(new URL("fixtures/backup-v1.json", import.meta.url));

const figure = (page, name) => page.locator(".figures div", { hasText: name }).locator("dd");

async function restore(page, buffer) {
  await page.goto("#/settings");
  await page.getByLabel("Restore a backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
}

async function backUp(page) {
  await page.goto("#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save a backup").click()]);
  return JSON.parse(readFileSync(await download.path()));
}

test("wins in two tabs all count, and make averages and a chart @desktop", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await remember(tab, { "picture-size": "2x2", picture: "numbers" });
    await tab.goto("#/picture");
    await button(tab, "Start").click();
  }
  for (let game = 0; game < 5; game++) {
    const tab = tabs[game % 2];
    await expectStatus(tab, "ready");
    await winByKeys(tab);
    await expect(tab.getByText("Score 1000")).toBeVisible();
    await button(tab, "New game").click();
  }
  await openPicture(page, "1 2/0 3");
  await winByKeys(page);
  await expect(page.getByText("Only your own full shuffle sets records.")).toBeVisible();

  await page.goto("#/records");
  await expect(figure(page, "Games")).toHaveText("5");
  await expect(figure(page, "Best score")).toHaveText("1000");
  await expect(figure(page, "Average of 5")).toHaveText(/^\d+:\d\d\.\d\d$/);
  await expect(figure(page, "Average of 12")).toHaveText("–");
  await expect(page.getByRole("figure")).toContainText("Your last 5 times");
});

test("the daily puzzle goes by the date, keeps a streak and shares its result", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2024, 9, 3, 12));
  await page.goto("#/rows?board=abc/abc/abc");
  await button(page, "Start").click();
  await tap(page, 0);
  for (const day of [3, 4]) {
    await page.clock.setFixedTime(new Date(2024, 9, day, 12));
    await page.goto("#/");
    await page.getByRole("link", { name: "Colour Rows Not played yet" }).click();
    await button(page, "Start").click();
    if (day === 4) expect(await boardOf(page)).toBe("aaabb/bbacc/acbcc");
    await winByKeys(page);
    await expect(page.getByText(`${day - 2}-day streak`)).toBeVisible();
  }
  await expect(page.getByText("Score 1000")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(/^Tessera · Colour Rows · 4 October 2024\n★★★ .* moves\nhttp.*#\/rows\?board=/);
  await page.goto("#/");
  await expect(page.getByRole("link", { name: "Colour Rows Solved 2-day streak" })).toBeVisible();
  await page.getByRole("link", { name: "Continue Colour Rows" }).click();
  await expectGame(page, "0bc/abc/abc", 1);
});

test("a version 1 backup opens whole @desktop", async ({ page }) => {
  await restore(page, BACKUP_V1);
  await expect(page.getByRole("status")).toContainText("1 picture, 1 bank, 2 records and 3 games");
  await expect(page.getByRole("radio", { name: "The gap" })).toBeChecked();
  await page.goto("#/");
  await page.getByRole("link", { name: "Continue Picture Slide" }).click();
  await expectGame(page, "2 0 3/1 5 6/4 7 8", 3);
  expect(await seconds(page)).toBeLessThanOrEqual(137.66);
  expect((await seen(page, [[0.2, 0.2], [0.8, 0.8]])).colours).toEqual(["f00", "ff0"]);
  await page.goto("#/rows");
  await expectGame(page, "b0c/abc/abc", 2);
  await page.goto("#/records");
  await expect(figure(page, "Best time")).toHaveText("0:41.25");
  await page.goto("#/banks");
  await expect(page.getByText("Rivers").first()).toBeVisible();
  await page.goto("#/race?play");
  await expect(page.getByText("Owls").first()).toBeVisible();
});

test("restoring merges, and loses nothing on either side @desktop", async ({ page }) => {
  await openPicture(page, "1 2/0 3");
  await tap(page, 0);
  await restore(page, BACKUP_V1);
  await expect(page.getByRole("status")).toContainText("1 game was left in the file");
  const [frozen, merged] = [JSON.parse(BACKUP_V1), await backUp(page)];
  for (const store of ["pictures", "banks", "records"]) expect(merged[store]).toEqual(frozen[store]);
  expect(merged.local["tessera.game.picture"]).toContain('"deal":"1 2/0 3"');

  const edited = Buffer.from(String(BACKUP_V1).replace("Rivers", "Rivers, revised"));
  for (const banks of ["1 bank", "0 banks"]) {
    await restore(page, edited);
    await expect(page.getByText(`0 pictures, ${banks}, 0 records and 0 games`)).toBeVisible();
  }
  expect(Object.keys((await backUp(page)).banks)).toHaveLength(2);
});

test("a bad backup changes nothing @desktop", async ({ page }) => {
  const changed = (change) => Buffer.from(JSON.stringify({ ...JSON.parse(BACKUP_V1), ...change }));
  const before = await backUp(page);
  for (const [file, cause] of [
    [Buffer.from(""), /not a Tessera backup/],
    [Buffer.from('{"questions":[]}'), /not a Tessera backup/],
    [BACKUP_V1.subarray(0, BACKUP_V1.length - 200), /damaged or cut off/],
    [changed({ version: 2 }), /newer version/],
    [changed({ pictures: { a: { version: 1 } } }), /damaged/],
    [changed({ records: [] }), /damaged/],
    [changed({ local: { "other.site": "x" } }), /damaged/],
  ]) {
    await restore(page, file);
    await expect(page.getByRole("alert")).toHaveText(cause);
    await button(page, "OK").click();
  }
  await page.evaluate(() => (IDBObjectStore.prototype.add = () => JSON.parse("no room")));
  await restore(page, BACKUP_V1);
  await expect(page.getByRole("alert")).toHaveText(/full or blocked/);
  expect(await backUp(page)).toEqual(before);
});
