// The service worker: it keeps a whole version of the app, so that all of it works offline.
//
// A page loads everything from its own version's folder. A new worker can therefore take over at
// once: open pages go on with the old cache, and the next page to open gets the new version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in.
const APP = "app-919e9fc9b34b";
const FILES = "app-919e9fc9b34b/art/card-picture.svg app-919e9fc9b34b/art/card-race.svg app-919e9fc9b34b/art/card-rows.svg app-919e9fc9b34b/art/icon.svg app-919e9fc9b34b/backup.js app-919e9fc9b34b/bank-files.js app-919e9fc9b34b/banks.css app-919e9fc9b34b/banks.js app-919e9fc9b34b/banks_bg.wasm app-919e9fc9b34b/boot.js app-919e9fc9b34b/database.js app-919e9fc9b34b/device.js app-919e9fc9b34b/element.js app-919e9fc9b34b/home.css app-919e9fc9b34b/home.js app-919e9fc9b34b/importer-worker.js app-919e9fc9b34b/importer.js app-919e9fc9b34b/importer_bg.wasm app-919e9fc9b34b/landmarks/biplane.svg app-919e9fc9b34b/landmarks/caravel.svg app-919e9fc9b34b/landmarks/castle.svg app-919e9fc9b34b/landmarks/colosseum.svg app-919e9fc9b34b/landmarks/great-wall.svg app-919e9fc9b34b/landmarks/locomotive.svg app-919e9fc9b34b/landmarks/longship.svg app-919e9fc9b34b/landmarks/mountains.svg app-919e9fc9b34b/landmarks/onion-domes.svg app-919e9fc9b34b/landmarks/palm.svg app-919e9fc9b34b/landmarks/pine.svg app-919e9fc9b34b/landmarks/pyramids.svg app-919e9fc9b34b/landmarks/rocket.svg app-919e9fc9b34b/landmarks/stonehenge.svg app-919e9fc9b34b/landmarks/temple.svg app-919e9fc9b34b/landmarks/tree.svg app-919e9fc9b34b/landmarks/windmill.svg app-919e9fc9b34b/mosaic-faces.js app-919e9fc9b34b/mosaic.js app-919e9fc9b34b/music.js app-919e9fc9b34b/notices.js app-919e9fc9b34b/offline.js app-919e9fc9b34b/picture-decode.js app-919e9fc9b34b/picture-file.js app-919e9fc9b34b/pictures.js app-919e9fc9b34b/pictures/athens.svg app-919e9fc9b34b/pictures/castle.svg app-919e9fc9b34b/pictures/djenne.svg app-919e9fc9b34b/pictures/giza.svg app-919e9fc9b34b/pictures/great-wall.svg app-919e9fc9b34b/pictures/kyoto.svg app-919e9fc9b34b/pictures/machu-picchu.svg app-919e9fc9b34b/pictures/moscow.svg app-919e9fc9b34b/pictures/samarkand.svg app-919e9fc9b34b/pictures/venice.svg app-919e9fc9b34b/puzzles.css app-919e9fc9b34b/puzzles.js app-919e9fc9b34b/puzzles_bg.wasm app-919e9fc9b34b/questions.js app-919e9fc9b34b/questions/en.json app-919e9fc9b34b/questions/ru.json app-919e9fc9b34b/questions/zh.json app-919e9fc9b34b/race.css app-919e9fc9b34b/race.js app-919e9fc9b34b/race_bg.wasm app-919e9fc9b34b/routes.js app-919e9fc9b34b/shared.css app-919e9fc9b34b/solver-client.js app-919e9fc9b34b/solver-worker.js app-919e9fc9b34b/solver.js app-919e9fc9b34b/solver_bg.wasm app-919e9fc9b34b/sound.js app-919e9fc9b34b/storage.js app-919e9fc9b34b/voices.js app-919e9fc9b34b/words.js app-919e9fc9b34b/words/en/banks.json app-919e9fc9b34b/words/en/common.json app-919e9fc9b34b/words/en/puzzles.json app-919e9fc9b34b/words/en/race.json app-919e9fc9b34b/words/ru/banks.json app-919e9fc9b34b/words/ru/common.json app-919e9fc9b34b/words/ru/puzzles.json app-919e9fc9b34b/words/ru/race.json app-919e9fc9b34b/words/zh/banks.json app-919e9fc9b34b/words/zh/common.json app-919e9fc9b34b/words/zh/puzzles.json app-919e9fc9b34b/words/zh/race.json icon-192.png icon-512.png icon.svg manifest.webmanifest".split(" ");

// Caches belong to the origin, which other sites may share under other paths.
const CACHE_PREFIX = `tessera ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + APP;

/** The games' modules come first and alone: the page may be waiting for one, on a slow line. */
function stages() {
  const games = ["puzzles", "race"].map((name) => `${APP}/${name}_bg.wasm`);
  const rest = FILES.filter((path) => !games.includes(path));
  const isModule = (/** @type {string} */ path) => path.endsWith(".wasm");
  return [...games.map((path) => [path]), rest.filter((path) => !isModule(path)), rest.filter(isModule)];
}

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // In the middle of an upload a host may give the page of another version. Try again next visit.
  if (!(await page.clone().text()).includes(APP)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  const freshness = (/** @type {string} */ path) => (path.startsWith(APP) ? "default" : "no-cache");
  for (const stage of stages()) await cache.addAll(stage.map((path) => new Request(path, { cache: freshness(path) })));
  // Copied, because a response that came through a redirect may not answer a navigation.
  await cache.put("./", new Response(await page.blob(), { headers: page.headers }));
  await worker.skipWaiting();
}

/** Drops older versions, once no page can be using them. */
async function dropOldCaches() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.length > 1) return;
  // Names come in the order of creation, and a later one is a newer version being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const isPage = request.mode === "navigate" && (path === "" || path === "index.html");
  if (isPage) event.waitUntil(dropOldCaches());
  const options = { ignoreVary: true };
  const cached =
    (await caches.match(isPage ? "./" : request, { ...options, cacheName: CACHE })) ??
    (await caches.match(request, options));
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});
