// How soon the first board is playable, and how smooth fast play is, with a slowed CPU.
//
//     cargo build --release && cd web && TESSERA_BINARY=../target/release/tessera node bench/play.js [SIDE]
//
// The page is read with `evaluate` alone: Playwright's locators add listeners that slow every touch.

import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { launchOptions, serveApp } from "./browser.js";

/** @import { Page } from "@playwright/test" */

const SIDE = Number(process.argv[2] ?? 10);
const SLOWDOWN = 4;
const RUNS = 5;
const PLAY_SECONDS = 20;
/** The pace of a practised player. */
const TAPS_A_SECOND = 8;
const FRAME_MS = 1000 / 60;

const [server, browser] = await Promise.all([serveApp(), chromium.launch(launchOptions)]);

async function slowPhone() {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  /** @type {(x: number, y: number) => Promise<void>} */
  const tap = async (x, y) => {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  return { context, page, tap };
}

/**
 * @template T
 * @param {Page} page
 * @param {() => T} look
 * @returns {Promise<NonNullable<T>>} what it gives, once it gives something
 */
async function until(page, look) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(100)) {
    const found = await page.evaluate(look);
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${look}`);
}

/** @returns {Promise<number>} milliseconds from opening a link, with nothing cached, to its board's first frame */
async function timeToBoard() {
  const { context, page } = await slowPhone();
  await page.addInitScript(() => {
    const look = () => requestAnimationFrame(() => (document.querySelector("[data-cell]") ? performance.mark("board") : look()));
    look();
  });
  await page.goto(`${server.url}#/picture?board=5,1,3,4/2,10,6,7/9,11,0,8/13,14,15,12&picture=giza`);
  const time = await until(page, () => performance.getEntriesByName("board")[0]?.startTime);
  await context.close();
  return time;
}

/** @returns {Promise<{ frames: number, dropped: number, moves: number }>} */
async function fastPlay() {
  const { context, page, tap } = await slowPhone();
  await page.addInitScript((side) => localStorage.setItem("tessera.setting.picture-size", `${side}x${side}`), SIDE);
  await page.goto(`${server.url}#/picture`);
  const start = await until(page, () => document.querySelector(".go .primary")?.getBoundingClientRect().toJSON());
  await tap(start.x + start.width / 2, start.y + start.height / 2);
  // Slowing the page takes up a whole core. On two, the search for par would starve the compositor.
  await until(page, () => JSON.parse(localStorage.getItem("tessera.game.picture") ?? "{}").par);
  const grid = await until(page, () => document.querySelector(".grid")?.getBoundingClientRect().toJSON());
  const gap = (await until(page, () => document.querySelector("main")?.dataset.board)).split(/[ /]/).indexOf("0");
  let [column, row] = [gap % SIDE, Math.floor(gap / SIDE)];

  const gaps = page.evaluate(async (duration) => {
    const frame = () => new Promise(requestAnimationFrame);
    const times = [await frame()];
    while (times[times.length - 1] - times[0] < duration) times.push(await frame());
    return times.slice(1).map((time, index) => time - times[index]);
  }, PLAY_SECONDS * 1000);
  const began = performance.now();
  for (let count = 1; count <= PLAY_SECONDS * TAPS_A_SECOND; count++) {
    // Down and across by turns. At 10x10 that slides three or seven tiles at a time.
    if (count % 2) row = (row + 3) % SIDE;
    else column = (column + 3) % SIDE;
    await tap(grid.x + ((column + 0.5) * grid.width) / SIDE, grid.y + ((row + 0.5) * grid.height) / SIDE);
    await sleep(Math.max(0, began + (count * 1000) / TAPS_A_SECOND - performance.now()));
  }
  const slots = (await gaps).map((gap) => Math.max(1, Math.round(gap / FRAME_MS)));
  const frames = slots.reduce((sum, count) => sum + count);
  const moves = Number(await until(page, () => document.querySelector("main")?.dataset.moves));
  await context.close();
  return { frames, dropped: frames - slots.length, moves };
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

try {
  console.log(`CPU slowed ${SLOWDOWN} times, Chromium ${browser.version()}, medians of ${RUNS} runs`);
  const [times, shares] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let run = 0; run < RUNS; run++) times.push(await timeToBoard());
  console.log(`time to a playable board: ${median(times).toFixed(0)} ms`);
  for (let run = 0; run < RUNS; run++) {
    const { frames, dropped, moves } = await fastPlay();
    shares.push((100 * dropped) / frames);
    console.log(`  ${dropped} of ${frames} frames dropped in ${moves} moves`);
  }
  console.log(`frames dropped at ${SIDE}x${SIDE}: ${median(shares).toFixed(2)}%`);
} finally {
  await browser.close();
  server.close();
}
