// Each player's log of answers: a value of text for each day, only ever added to.

import { settled, transact } from "./connection.js";
import * as database from "./database.js";
import { prefixOf } from "./players.js";

const LINE_END = 10;

let writing = Promise.resolve();

/**
 * @param {string} player
 * @param {number} day
 * @param {string} line
 */
export function appendAnswer(player, day, line) {
  writing = writing.then(async () => {
    let key = prefixOf(player) + day;
    for (;;) {
      const known = await database.read("answers", key).then((text) => String(text ?? ""), () => undefined);
      // A value that cannot be read is left as it is.
      if (known === undefined) key += `~${Date.now()}`;
      if ((await database.put("answers", key, (known ?? "") + line, known)) !== "conflict") return;
    }
  });
}

/**
 * @param {string} player
 * @returns {Promise<Uint8Array>} all their lines, in UTF-8
 */
export async function readAnswers(player) {
  await writing;
  const prefix = prefixOf(player);
  const range = prefix ? IDBKeyRange.bound(prefix, `${prefix}\uffff`) : IDBKeyRange.upperBound("~", true);
  const oneByOne = async () => (await database.entries("answers")).filter(([key]) => range.includes(key)).map(([, text]) => text);
  // One request is far quicker than one for each day, but it misses what is only in memory, and fails as a whole.
  const atOnce = () => transact("answers", "readonly", (values) => settled(values.getAll(range))).catch(oneByOne);
  const days = await (database.countUnsaved() > 0 ? oneByOne() : atOnce());
  return encoded(days);
}

/**
 * A day at a time is twice as quick as all of them joined.
 * @param {unknown[]} days
 */
function encoded(days) {
  const encoder = new TextEncoder();
  const pieces = days.map((day) => encoder.encode(String(day)));
  const log = new Uint8Array(pieces.reduce((size, piece) => size + piece.length + 1, 0)).fill(LINE_END);
  let end = 0;
  for (const piece of pieces) {
    log.set(piece, end);
    end += piece.length + 1;
  }
  return log;
}
