// What is fetched on the way to a first board. Russian has the longest words, and gzip, which is all
// that plain HTTP and some static hosts offer, packs worse than Brotli.

import { INSECURE_HOST } from "../bench/browser.js";
import { expect, test } from "./support/app.js";

const BUDGET_BYTES = 400_000;

test.use({ locale: "ru-RU" });

const loaded = (page) => page.waitForFunction(() => [...document.images].every((image) => image.complete));
const press = async (page, selector) => {
  await page.locator(selector).waitFor();
  await loaded(page);
  await page.locator(selector).click();
};

const WAYS = {
  "the home screen and the gallery": ["", (page) => press(page, "h2 a[href='#/picture']").then(() => press(page, ".go .primary"))],
  "the home screen to Colour Rows": ["", (page) => press(page, "h2 a[href='#/rows']")],
  "the home screen to the race": ["", (page) => press(page, "h2 a[href='#/race']").then(() => press(page, "main .primary"))],
  "a picture's link": ["#/picture?board=1,2,3/4,5,6/0,7,8&picture=great-wall"],
  "a race's link": ["#/race?seed=1"],
};

for (const [way, [hash, walk]] of Object.entries(WAYS)) {
  for (const [encoding, host] of [["br", "127.0.0.1"], ["gzip", INSECURE_HOST]]) {
    test(`${way}, with ${encoding}, is within the budget @phone`, async ({ page, server }) => {
      // A board waits for its own picture alone. With Brotli the rest of the gallery fits too.
      if (encoding === "gzip") await page.route(/pictures\/(?!giza|great-wall)/, (route) => route.abort());
      // The solver is fetched once the board is playable.
      await page.addInitScript(() => (window.Worker = class { postMessage() {} terminate() {} }));
      const session = await page.context().newCDPSession(page);
      let bytes = 0;
      session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
      await session.send("Network.enable");
      const module = page.waitForResponse(/\.wasm$/);
      await page.goto(server.url.replace("127.0.0.1", host) + hash);
      await walk?.(page);
      await page.locator(".tray, .race-board image").first().waitFor();
      await page.waitForLoadState("networkidle");
      console.log(`${bytes} bytes by ${way}, with ${encoding}`);
      expect((await module).headers()["content-encoding"]).toBe(encoding);
      expect(bytes).toBeGreaterThan(100_000);
      expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    });
  }
}
