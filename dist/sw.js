// The service worker: it keeps a whole version of the app, so that all of it works offline.
//
// A page loads everything from its own version's folder. A new worker can therefore take over at
// once: open pages go on with the old cache, and the next page to open gets the new version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in.
const APP = "app-af63bbbd9ec3";
const FILES = "app-af63bbbd9ec3/art/card-picture.svg app-af63bbbd9ec3/art/card-race.svg app-af63bbbd9ec3/art/card-rows.svg app-af63bbbd9ec3/art/icon.svg app-af63bbbd9ec3/backup.js app-af63bbbd9ec3/bank-files.js app-af63bbbd9ec3/banks.css app-af63bbbd9ec3/banks.js app-af63bbbd9ec3/banks_bg.wasm app-af63bbbd9ec3/boot.js app-af63bbbd9ec3/database.js app-af63bbbd9ec3/device.js app-af63bbbd9ec3/importer-worker.js app-af63bbbd9ec3/importer.js app-af63bbbd9ec3/importer_bg.wasm app-af63bbbd9ec3/landmarks/biplane.svg app-af63bbbd9ec3/landmarks/caravel.svg app-af63bbbd9ec3/landmarks/castle.svg app-af63bbbd9ec3/landmarks/colosseum.svg app-af63bbbd9ec3/landmarks/great-wall.svg app-af63bbbd9ec3/landmarks/locomotive.svg app-af63bbbd9ec3/landmarks/longship.svg app-af63bbbd9ec3/landmarks/mountains.svg app-af63bbbd9ec3/landmarks/onion-domes.svg app-af63bbbd9ec3/landmarks/palm.svg app-af63bbbd9ec3/landmarks/pine.svg app-af63bbbd9ec3/landmarks/pyramids.svg app-af63bbbd9ec3/landmarks/rocket.svg app-af63bbbd9ec3/landmarks/stonehenge.svg app-af63bbbd9ec3/landmarks/temple.svg app-af63bbbd9ec3/landmarks/tree.svg app-af63bbbd9ec3/landmarks/windmill.svg app-af63bbbd9ec3/mosaic-faces.js app-af63bbbd9ec3/mosaic.js app-af63bbbd9ec3/music.js app-af63bbbd9ec3/notices.js app-af63bbbd9ec3/offline.js app-af63bbbd9ec3/picture-decode.js app-af63bbbd9ec3/picture-file.js app-af63bbbd9ec3/pictures.js app-af63bbbd9ec3/pictures/athens.svg app-af63bbbd9ec3/pictures/castle.svg app-af63bbbd9ec3/pictures/djenne.svg app-af63bbbd9ec3/pictures/giza.svg app-af63bbbd9ec3/pictures/great-wall.svg app-af63bbbd9ec3/pictures/kyoto.svg app-af63bbbd9ec3/pictures/machu-picchu.svg app-af63bbbd9ec3/pictures/moscow.svg app-af63bbbd9ec3/pictures/samarkand.svg app-af63bbbd9ec3/pictures/venice.svg app-af63bbbd9ec3/puzzles.css app-af63bbbd9ec3/puzzles.js app-af63bbbd9ec3/puzzles_bg.wasm app-af63bbbd9ec3/questions.js app-af63bbbd9ec3/questions/en.json app-af63bbbd9ec3/questions/ru.json app-af63bbbd9ec3/questions/zh.json app-af63bbbd9ec3/race.css app-af63bbbd9ec3/race.js app-af63bbbd9ec3/race_bg.wasm app-af63bbbd9ec3/shared.css app-af63bbbd9ec3/solver-client.js app-af63bbbd9ec3/solver-worker.js app-af63bbbd9ec3/solver.js app-af63bbbd9ec3/solver_bg.wasm app-af63bbbd9ec3/sound.js app-af63bbbd9ec3/storage.js app-af63bbbd9ec3/voices.js app-af63bbbd9ec3/words.js app-af63bbbd9ec3/words/en.json app-af63bbbd9ec3/words/ru.json app-af63bbbd9ec3/words/zh.json icon-192.png icon-512.png icon.svg manifest.webmanifest".split(" ");

// Caches belong to the origin, which other sites may share under other paths.
const CACHE_PREFIX = `tessera ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + APP;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // In the middle of an upload a host may give the page of another version. Try again next visit.
  if (!(await page.clone().text()).includes(APP)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  const freshness = (/** @type {string} */ path) => (path.startsWith(APP) ? "default" : "no-cache");
  await cache.addAll(FILES.map((path) => new Request(path, { cache: freshness(path) })));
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
