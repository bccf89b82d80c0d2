// The service worker: it keeps a whole version of the app, so that all of it works offline.
//
// A page loads everything from its own version's folder. A new worker can therefore take over at
// once: open pages go on with the old cache, and the next page to open gets the new version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in.
const APP = "app-0be596f624f8";
const FILES = "app-0be596f624f8/art/card-picture.svg app-0be596f624f8/art/card-race.svg app-0be596f624f8/art/card-rows.svg app-0be596f624f8/art/icon.svg app-0be596f624f8/backup.js app-0be596f624f8/bank-files.js app-0be596f624f8/banks.css app-0be596f624f8/banks.js app-0be596f624f8/banks_bg.wasm app-0be596f624f8/boot.js app-0be596f624f8/database.js app-0be596f624f8/device.js app-0be596f624f8/element.js app-0be596f624f8/home.css app-0be596f624f8/home.js app-0be596f624f8/importer-worker.js app-0be596f624f8/importer.js app-0be596f624f8/importer_bg.wasm app-0be596f624f8/landmarks/biplane.svg app-0be596f624f8/landmarks/caravel.svg app-0be596f624f8/landmarks/castle.svg app-0be596f624f8/landmarks/colosseum.svg app-0be596f624f8/landmarks/great-wall.svg app-0be596f624f8/landmarks/locomotive.svg app-0be596f624f8/landmarks/longship.svg app-0be596f624f8/landmarks/mountains.svg app-0be596f624f8/landmarks/onion-domes.svg app-0be596f624f8/landmarks/palm.svg app-0be596f624f8/landmarks/pine.svg app-0be596f624f8/landmarks/pyramids.svg app-0be596f624f8/landmarks/rocket.svg app-0be596f624f8/landmarks/stonehenge.svg app-0be596f624f8/landmarks/temple.svg app-0be596f624f8/landmarks/tree.svg app-0be596f624f8/landmarks/windmill.svg app-0be596f624f8/mosaic-faces.js app-0be596f624f8/mosaic.js app-0be596f624f8/music.js app-0be596f624f8/notices.js app-0be596f624f8/offline.js app-0be596f624f8/picture-decode.js app-0be596f624f8/picture-file.js app-0be596f624f8/pictures.js app-0be596f624f8/pictures/athens.svg app-0be596f624f8/pictures/castle.svg app-0be596f624f8/pictures/djenne.svg app-0be596f624f8/pictures/giza.svg app-0be596f624f8/pictures/great-wall.svg app-0be596f624f8/pictures/kyoto.svg app-0be596f624f8/pictures/machu-picchu.svg app-0be596f624f8/pictures/moscow.svg app-0be596f624f8/pictures/samarkand.svg app-0be596f624f8/pictures/venice.svg app-0be596f624f8/puzzles.css app-0be596f624f8/puzzles.js app-0be596f624f8/puzzles_bg.wasm app-0be596f624f8/questions.js app-0be596f624f8/questions/en.json app-0be596f624f8/questions/ru.json app-0be596f624f8/questions/zh.json app-0be596f624f8/race.css app-0be596f624f8/race.js app-0be596f624f8/race_bg.wasm app-0be596f624f8/routes.js app-0be596f624f8/shared.css app-0be596f624f8/solver-client.js app-0be596f624f8/solver-worker.js app-0be596f624f8/solver.js app-0be596f624f8/solver_bg.wasm app-0be596f624f8/sound.js app-0be596f624f8/storage.js app-0be596f624f8/voices.js app-0be596f624f8/words.js app-0be596f624f8/words/en/banks.json app-0be596f624f8/words/en/common.json app-0be596f624f8/words/en/puzzles.json app-0be596f624f8/words/en/race.json app-0be596f624f8/words/ru/banks.json app-0be596f624f8/words/ru/common.json app-0be596f624f8/words/ru/puzzles.json app-0be596f624f8/words/ru/race.json app-0be596f624f8/words/zh/banks.json app-0be596f624f8/words/zh/common.json app-0be596f624f8/words/zh/puzzles.json app-0be596f624f8/words/zh/race.json icon-192.png icon-512.png icon.svg manifest.webmanifest".split(" ");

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
