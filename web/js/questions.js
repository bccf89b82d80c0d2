// Fetches the built-in questions in one language. All three would be a quarter of the race's weight.

/** @type {Map<string, string>} */
const fetched = new Map();

/**
 * @param {string} language
 * @returns {Promise<string | undefined>} JSON, unless the network has failed
 */
export async function builtInQuestions(language) {
  if (!fetched.has(language)) {
    const response = await fetch(new URL(`questions/${language}.json`, import.meta.url)).catch(() => {});
    const json = response?.ok && (await response.text().catch(() => {}));
    if (json) fetched.set(language, json);
  }
  return fetched.get(language);
}
