// Fetches the built-in course, a file at a time. The whole of it would be a third of the race's weight.

/** @type {Map<string, Promise<string | undefined>>} */
const fetched = new Map();

/** @param {string} path */
async function download(path) {
  try {
    const response = await fetch(new URL(`questions/${path}.json`, import.meta.url));
    if (response.ok) return await response.text();
  } catch {
    // The caller tells the player.
  }
  fetched.delete(path);
  return undefined;
}

/**
 * @param {string} path a language and a unit, such as `en/rome`, or `en/units` for their list, or `ids` for their items'
 * @returns {Promise<string | undefined>} JSON, unless the network has failed
 */
export function courseFile(path) {
  const file = fetched.get(path) ?? download(path);
  fetched.set(path, file);
  return file;
}
