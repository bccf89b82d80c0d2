// How soon the list to revise is on screen, for a log of 100,000 answers over three years.
//
//     cargo build --release && cd web && TESSERA_BINARY=../target/release/tessera node bench/revision.js
//
// The time runs from the change of address to the list, and takes in reading the log and the questions.

import { chromium } from "@playwright/test";

import { launchOptions, serveApp } from "./browser.js";

const DAYS = 1000;
const ANSWERS_A_DAY = 100;
const BANK_SIZE = 2000;
const RUNS = 11;

const [server, browser] = await Promise.all([serveApp(), chromium.launch(launchOptions)]);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${server.url}#/players`);
await page.waitForSelector("main");

await page.evaluate(async ([days, perDay, size]) => {
  const folder = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]")).src;
  const { put } = await import(new URL("database.js", folder).href);
  const idOf = (/** @type {number} */ number) => 1e14 + number * 7_919_000_003;
  const questions = Array.from({ length: size }, (_, n) => ({ id: idOf(n), text: `Question ${n}?`, options: ["Yes", "No"], correct: [0], topic: `Topic ${Math.floor(n / 100)}` }));
  await put("banks", "bench", JSON.stringify({ version: 1, name: "Bench", questions }));
  let state = 1;
  const below = (/** @type {number} */ bound) => (state = (state * 48271) % 0x7fffffff) % bound;
  // Each question of the course has been answered too, long ago.
  const units = /** @type {[string, number[]][]} */ (await (await fetch(new URL("questions/ids.json", folder))).json());
  await put("answers", "0", units.flatMap(([, ids]) => ids).map((id) => `1 ${id} 0 0 r\n`).join(""));
  const today = Math.floor(Date.now() / 86_400_000);
  for (let day = today - days - 1; day < today - 1; day++) {
    const lines = Array.from({ length: perDay }, (_, n) => `1 ${idOf(below(size))} ${day * 86_400_000 + n * 20_000} ${day} ${below(5) ? "r" : "w"}\n`);
    await put("answers", String(day), lines.join(""));
  }
}, [DAYS, ANSWERS_A_DAY, BANK_SIZE]);

/** @returns {Promise<[milliseconds: number, due: string]>} */
function openRevision() {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      const due = document.querySelector("[data-due]")?.getAttribute("data-due");
      if (!due) return;
      observer.disconnect();
      resolve([performance.now() - start, due]);
    });
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    location.hash = "#/revise";
  });
}

const times = [];
for (let run = 0; run < RUNS; run++) {
  // A new page each time, so that nothing is left in memory from the run before.
  await page.goto(`${server.url}#/players`);
  await page.reload();
  await page.waitForSelector("main");
  const [time, due] = await page.evaluate(openRevision);
  if (due === "0") throw new Error("nothing is due, so the log was not read");
  times.push(Math.round(time));
}
times.sort((a, b) => a - b);
console.log(`${DAYS * ANSWERS_A_DAY} answers: median ${times[RUNS >> 1]} ms, best ${times[0]}, worst ${times.at(-1)}`);
await browser.close();
server.close();
