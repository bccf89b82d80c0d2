// The service worker: it keeps a whole version of the app, so that all of it works offline.
//
// A page loads everything from its own version's folder. A new worker can therefore take over at
// once: open pages go on with the old cache, and the next page to open gets the new version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in.
const APP = "app-7a9c1626f65a";
const FILES = "app-7a9c1626f65a/art/card-picture.svg app-7a9c1626f65a/art/card-race.svg app-7a9c1626f65a/art/card-rows.svg app-7a9c1626f65a/art/icon.svg app-7a9c1626f65a/backup.js app-7a9c1626f65a/bank-files.js app-7a9c1626f65a/banks.css app-7a9c1626f65a/banks.js app-7a9c1626f65a/banks_bg.wasm app-7a9c1626f65a/boot.js app-7a9c1626f65a/database.js app-7a9c1626f65a/device.js app-7a9c1626f65a/element.js app-7a9c1626f65a/home.css app-7a9c1626f65a/home.js app-7a9c1626f65a/importer-worker.js app-7a9c1626f65a/importer.js app-7a9c1626f65a/importer_bg.wasm app-7a9c1626f65a/landmarks/biplane.svg app-7a9c1626f65a/landmarks/caravel.svg app-7a9c1626f65a/landmarks/castle.svg app-7a9c1626f65a/landmarks/colosseum.svg app-7a9c1626f65a/landmarks/great-wall.svg app-7a9c1626f65a/landmarks/locomotive.svg app-7a9c1626f65a/landmarks/longship.svg app-7a9c1626f65a/landmarks/mountains.svg app-7a9c1626f65a/landmarks/onion-domes.svg app-7a9c1626f65a/landmarks/palm.svg app-7a9c1626f65a/landmarks/pine.svg app-7a9c1626f65a/landmarks/pyramids.svg app-7a9c1626f65a/landmarks/rocket.svg app-7a9c1626f65a/landmarks/stonehenge.svg app-7a9c1626f65a/landmarks/temple.svg app-7a9c1626f65a/landmarks/tree.svg app-7a9c1626f65a/landmarks/windmill.svg app-7a9c1626f65a/mosaic-faces.js app-7a9c1626f65a/mosaic.js app-7a9c1626f65a/music.js app-7a9c1626f65a/notices.js app-7a9c1626f65a/offline.js app-7a9c1626f65a/picture-decode.js app-7a9c1626f65a/picture-file.js app-7a9c1626f65a/pictures.js app-7a9c1626f65a/pictures/athens.svg app-7a9c1626f65a/pictures/castle.svg app-7a9c1626f65a/pictures/djenne.svg app-7a9c1626f65a/pictures/giza.svg app-7a9c1626f65a/pictures/great-wall.svg app-7a9c1626f65a/pictures/kyoto.svg app-7a9c1626f65a/pictures/machu-picchu.svg app-7a9c1626f65a/pictures/moscow.svg app-7a9c1626f65a/pictures/samarkand.svg app-7a9c1626f65a/pictures/venice.svg app-7a9c1626f65a/puzzles.css app-7a9c1626f65a/puzzles.js app-7a9c1626f65a/puzzles_bg.wasm app-7a9c1626f65a/questions.js app-7a9c1626f65a/questions/en.json app-7a9c1626f65a/questions/ru.json app-7a9c1626f65a/questions/zh.json app-7a9c1626f65a/race.css app-7a9c1626f65a/race.js app-7a9c1626f65a/race_bg.wasm app-7a9c1626f65a/routes.js app-7a9c1626f65a/shared.css app-7a9c1626f65a/solver-client.js app-7a9c1626f65a/solver-worker.js app-7a9c1626f65a/solver.js app-7a9c1626f65a/solver_bg.wasm app-7a9c1626f65a/sound.js app-7a9c1626f65a/storage.js app-7a9c1626f65a/voices.js app-7a9c1626f65a/words.js app-7a9c1626f65a/words/en/banks.json app-7a9c1626f65a/words/en/common.json app-7a9c1626f65a/words/en/puzzles.json app-7a9c1626f65a/words/en/race.json app-7a9c1626f65a/words/ru/banks.json app-7a9c1626f65a/words/ru/common.json app-7a9c1626f65a/words/ru/puzzles.json app-7a9c1626f65a/words/ru/race.json app-7a9c1626f65a/words/zh/banks.json app-7a9c1626f65a/words/zh/common.json app-7a9c1626f65a/words/zh/puzzles.json app-7a9c1626f65a/words/zh/race.json icon-192.png icon-512.png icon.svg manifest.webmanifest".split(" ");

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
