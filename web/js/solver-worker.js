// The solver's module worker. docs/solver.md lists its requests and replies.
// A search never yields, so the page cancels one by terminating the worker. A review yields between
// its positions and ends at the next request, which leaves the worker its tables.

import init, { Review, Solver } from "./solver.js";

/**
 * @typedef {{ id?: number, kind: "solve", board: string, effort?: "hint" | "par" }} SolveRequest
 * @typedef {{ id?: number, kind: "deal", rows?: boolean, size: string, seed: number, min: number,
 *   max: number }} DealRequest
 * @typedef {{ board?: string, moves: string, optimal: boolean }} Answer
 * @typedef {{ id?: number, kind: "review", board: string, moves: string }} ReviewRequest
 * @typedef {{ at: number, left: number, exact: boolean, way: string }} Point
 */

/** How long a review works before it reports, and looks for another request. */
const SLICE_MS = 80;

let requests = 0;

// Not awaited here: messages that arrive before there is a listener would be lost.
const ready = init().then(() => new Solver());

self.addEventListener("message", async ({ data: request }) => {
  const id = request?.id;
  const turn = ++requests;
  try {
    const solver = await ready;
    if (request?.kind === "review") await review(solver, request, turn);
    else self.postMessage(request?.kind === "cancel" ? { id } : { id, ...answer(solver, request) });
  } catch (error) {
    self.postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
});

/**
 * @param {Solver} solver
 * @param {ReviewRequest} request
 * @param {number} turn
 */
async function review(solver, { id, board, moves }, turn) {
  const game = new Review(String(board), String(moves));
  for (let done = false; !done && turn === requests; await new Promise((resolve) => setTimeout(resolve))) {
    /** @type {Point[]} */
    const points = [];
    for (const end = performance.now() + SLICE_MS; !done && performance.now() < end; ) {
      const point = game.step(solver);
      if (point) points.push(JSON.parse(point));
      done = !point;
    }
    self.postMessage({ id, points, done });
  }
  game.free();
}

/**
 * @param {Solver} solver
 * @param {SolveRequest | DealRequest} request
 * @returns {Answer}
 */
function answer(solver, request) {
  switch (request?.kind) {
    case "solve": {
      const found = solver.solve(String(request.board), String(request.effort ?? "par"));
      const { moves, optimal } = JSON.parse(found);
      return { moves, optimal };
    }
    case "deal": {
      const { rows, size, seed, min, max } = request;
      if (![seed, min, max].every((number) => number === number >>> 0)) {
        throw new Error("seed, min and max must be whole numbers from 0 to 4294967295");
      }
      return JSON.parse(solver.deal(Boolean(rows), String(size), seed, min, max));
    }
    default:
      throw new Error("unknown kind of request: use solve, deal, review or cancel");
  }
}
