// The part of the generated solver.js that the worker uses. Its source is web/solver. Answers are JSON.

export default function init(): Promise<unknown>;

export class Solver {
  solve(board: string, effort: string): string;
  deal(rows: boolean, size: string, seed: number, min: number, max: number): string;
}

export class Review {
  constructor(deal: string, moves: string);
  step(solver: Solver): string | undefined;
  free(): void;
}
