// IndexedDB, for pictures, banks and records. Each has a key of its own, so tabs do not collide.
// What it refuses is held in memory, so play goes on when it is full or blocked.

/** @typedef {"pictures" | "banks" | "records"} Store */

/** @type {Record<Store, Map<string, unknown>>} */
const unsaved = { pictures: new Map(), banks: new Map(), records: new Map() };
const changes = new EventTarget();
const otherTabs = new BroadcastChannel("tessera");
otherTabs.addEventListener("message", ({ data }) => changes.dispatchEvent(new Event(data)));

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let askedToPersist = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  // No version is named, so that this code still opens a database that a later release upgraded.
  const request = indexedDB.open("tessera");
  request.onupgradeneeded = () => {
    for (const store of Object.keys(unsaved)) request.result.createObjectStore(store);
  };
  const database = await settled(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Runs `work` in one transaction: all of it takes effect, or none.
 * @template T
 * @param {Store[]} stores
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(stores, mode, work) {
  const transaction = (await (connection ??= connect())).transaction(stores, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = (async () => work(...stores.map((store) => transaction.objectStore(store))))();
  worked.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([worked, committed]))[0];
}

/** @param {Store} store */
function changed(store) {
  changes.dispatchEvent(new Event(store));
  otherTabs.postMessage(store);
  // Asked only now, because some browsers put the question to the player.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/**
 * @param {Store} store
 * @param {string} key
 * @returns {Promise<unknown>} `undefined` if there is none
 */
export async function get(store, key) {
  if (unsaved[store].has(key)) return unsaved[store].get(key);
  return transact([store], "readonly", (values) => settled(values.get(key))).catch(() => undefined);
}

/**
 * @param {Store} store
 * @returns {Promise<boolean>} whether nothing has been put in it
 */
export async function isEmpty(store) {
  const stored = await transact([store], "readonly", (values) => settled(values.count())).catch(() => 0);
  return stored + unsaved[store].size === 0;
}

/**
 * @param {Store} store
 * @returns {Promise<[string, unknown][]>} in the order of their keys
 */
export async function entries(store) {
  const [keys, values] = await transact([store], "readonly", (all) =>
    Promise.all([settled(all.getAllKeys()), settled(all.getAll())]),
  ).catch(() => [[], []]);
  const merged = new Map(keys.map((key, index) => [String(key), values[index]]));
  for (const [key, value] of unsaved[store]) merged.set(key, value);
  return [...merged].filter(([, value]) => value !== undefined);
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value `undefined`, to remove the key
 * @param {string} [expected] write only if this is still the value, which another tab may have changed
 * @returns {Promise<"saved" | "unsaved" | "conflict">}
 */
export async function put(store, key, value, expected) {
  try {
    const written = await transact([store], "readwrite", async (values) => {
      const present = async () => unsaved[store].get(key) ?? (await settled(values.get(key)));
      if (expected !== undefined && (await present()) !== expected) return false;
      if (value === undefined) values.delete(key);
      else values.put(value, key);
      return true;
    });
    if (written) unsaved[store].delete(key);
    return written ? "saved" : "conflict";
  } catch {
    unsaved[store].set(key, value);
    return "unsaved";
  } finally {
    changed(store);
  }
}

/**
 * Adds all of `items`, or rejects and adds none.
 * @param {[Store, string, unknown][]} items
 */
export async function addAll(items) {
  const stores = [...new Set(items.map(([store]) => store))];
  if (stores.length === 0) return;
  await transact(stores, "readwrite", (...opened) => {
    for (const [store, key, value] of items) opened[stores.indexOf(store)].add(value, key);
  });
  stores.forEach(changed);
}

/**
 * Calls `listener` after `store` changes, in this tab or another.
 * @param {Store} store
 * @param {() => void} listener
 * @returns {() => void} ends the watch
 */
export function watch(store, listener) {
  changes.addEventListener(store, listener);
  return () => changes.removeEventListener(store, listener);
}
