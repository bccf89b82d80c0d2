// Starts the app. Each part is a WebAssembly module that is fetched when its route is first opened.

import { notice } from "./notices.js";
import { keepOffline } from "./offline.js";
import { formatOr, loadWords } from "./words.js";

/** @type {Map<string, Promise<void>>} */
const parts = new Map();

/** @param {string} name */
function loadStyles(name) {
  const href = new URL(`${name}.css`, import.meta.url).href;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {string} name */
async function loadPart(name) {
  const module_or_path = fetch(new URL(`${name}_bg.wasm`, import.meta.url));
  const [part] = await Promise.all([import(`./${name}.js`), loadWords(), loadStyles(name)]);
  await part.default({ module_or_path });
}

async function openRoute() {
  const name = /^#\/(race|banks)(?:$|[/?])/.exec(location.hash)?.[1] ?? "puzzles";
  if (!parts.has(name)) parts.set(name, loadPart(name));
  try {
    await parts.get(name);
    keepOffline();
  } catch (error) {
    console.error(error);
    parts.delete(name);
    await loadWords().catch(() => {});
    const text = formatOr("load-failed", "Tessera could not load. Check the connection.");
    notice(text, true, formatOr("reload", "Reload"), () => location.reload());
  }
}

addEventListener("hashchange", openRoute);
// A file dropped beside its target would otherwise replace the page, and the game with it.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
openRoute();
