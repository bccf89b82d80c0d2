// Offline, under a sub-path, through an update, and over plain HTTP.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

import { BINARY, INSECURE_HOST, serveFolder } from "../bench/browser.js";
import { expect, test } from "./support/app.js";
import { paint, pick, startFromCrop } from "./support/photos.js";
import { button, choose, expectGame, expectStatus, tap, winByKeys } from "./support/puzzle.js";

test("everything but offline use works over plain HTTP, and the page says so @phone", async ({ page, server }) => {
  await page.goto(server.url.replace("127.0.0.1", INSECURE_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText("can’t be installed or played offline")).toBeVisible();
  await page.getByRole("link", { name: "Picture Slide", exact: true }).click();
  await pick(page, await paint(page, 600, 800));
  await startFromCrop(page);
  await choose(page, "Share");
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await button(page, "Close").click();
  await winByKeys(page);
  await expect(page.getByText("The best possible is")).toBeVisible();
  await page.evaluate(() => (location.hash = "#/race?seed=1"));
  await expect(button(page, "Roll")).toBeVisible();
});

test.describe("the exported site, on a plain file server under a sub-path", () => {
  test.use({ serviceWorkers: "allow" });
  let folder, host;

  test.beforeEach(async ({ page }, info) => {
    folder = info.outputPath("site");
    execFileSync(BINARY, ["site", folder]);
    host = await serveFolder(folder, "/school/games/");
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  });
  test.afterEach(() => host.close());

  test("can be installed, and works whole with no network after one visit @phone", async ({ page, context }) => {
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src } of JSON.parse(data).icons) expect(readFileSync(path.join(folder, src)).length).toBeGreaterThan(0);

    host.close();
    await page.goto("about:blank");
    await page.goto(`${host.url}#/picture?board=5,1,3,4/2,10,6,7/9,11,0,8/13,14,15,12&picture=samarkand`);
    await expect(page.locator(".par")).toHaveText("Best possible10");
    await expect(page.locator(".whole")).toBeAttached();
    await page.goto(`${host.url}#/race?seed=1`);
    await expect(button(page, "Roll")).toBeVisible();
    await page.goto(`${host.url}#/banks`);
    const buffer = Buffer.from("Question,A,B,Answer\nWhich river runs through Cairo?,Nile,Volga,A\n");
    await page.locator("input[type=file]").first().setInputFiles({ name: "rivers.csv", mimeType: "text/csv", buffer });
    await expect(page.getByRole("heading", { name: "1 question is ready" })).toBeVisible();
    await page.goto(`${host.url}#/settings`);
    await expect(page.getByText("works with no network")).toBeVisible();
    await page.getByRole("radio", { name: "Русский" }).check();
    await expect(page.getByRole("heading", { name: "Настройки" })).toBeVisible();
  });

  test("is updated without interrupting a game or mixing versions @desktop", async ({ page }) => {
    await page.goto(`${host.url}#/picture?board=1,2,3/4,5,6/0,7,8`);
    await tap(page, 0);
    const old = readdirSync(folder).find((name) => name.startsWith("app-"));
    renameSync(path.join(folder, old), path.join(folder, "app-next"));
    for (const file of ["index.html", "sw.js"].map((name) => path.join(folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-next"));
    }
    await page.evaluate(async () => {
      const taken = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await taken;
    });
    const versions = () => page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? []))]);

    await expectStatus(page, "playing");
    await tap(page, 1);
    // The host no longer has the old race module, which this page has not yet loaded.
    await page.goto(`${host.url}#/race?seed=1`);
    await expect(button(page, "Roll")).toBeVisible();
    expect(await versions()).toEqual([old]);

    await page.goBack();
    await page.reload();
    await expectGame(page, "2 0 3/1 5 6/4 7 8", 3);
    expect(await versions()).toEqual(["app-next"]);
    await page.reload();
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  });
});
