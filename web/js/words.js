// Chooses the language, fetches its messages and spells them, once for all the parts.

import { read, watch } from "./storage.js";

/**
 * A message as `cargo xtask web` compiles it from Fluent: text, a variable, or a choice by one.
 * @typedef {(string | [string] | [string, Cases])[]} Pattern
 * @typedef {{ [key: string]: Pattern }} Cases
 * @typedef {Map<string, string | number | bigint>} Variables
 */

const SETTING = "tessera.setting.language";
/** @type {Record<string, string>} */
const TAGS = { en: "en", zh: "zh-Hans", ru: "ru" };

/** @type {{ language: string, messages: Map<string, Pattern>, plurals: Intl.PluralRules } | undefined} */
let current;
/** The sheets of messages that the page needs so far. */
const sheets = new Set(["common"]);
/** @type {Map<string, Promise<[string, Pattern][]>>} by path */
const fetched = new Map();
/** @type {(() => void)[]} */
const listeners = [];

function wantedLanguage() {
  const wishes = [read(SETTING) ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((wish) => Object.hasOwn(TAGS, wish)) ?? "en";
}

/** @param {string} path */
async function fetchSheet(path) {
  try {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return Object.entries(await response.json());
  } catch (error) {
    fetched.delete(path);
    throw error;
  }
}

/** @returns {Promise<void>} */
async function fetchWords() {
  const language = wantedLanguage();
  const wanted = [...sheets];
  const paths = wanted.map((sheet) => `words/${language}/${sheet}.json`);
  for (const path of paths) if (!fetched.has(path)) fetched.set(path, fetchSheet(path));
  const entries = await Promise.all(paths.map((path) => fetched.get(path) ?? []));
  // The player may have chosen again, or opened another part, in the meantime.
  if (language !== wantedLanguage() || [...sheets].some((sheet) => !wanted.includes(sheet))) return fetchWords();
  const isAnother = language !== current?.language;
  current = { language, messages: new Map(entries.flat()), plurals: new Intl.PluralRules(language) };
  document.documentElement.lang = TAGS[language];
  if (isAnother) for (const listener of listeners) listener();
}

watch(SETTING, fetchWords);
addEventListener("languagechange", fetchWords);

/**
 * Fetches the common messages and those of one part.
 * @param {string} sheet
 * @returns {Promise<void>}
 */
export async function loadWords(sheet = "common") {
  sheets.add(sheet);
  try {
    await fetchWords();
  } catch (error) {
    // A part that could not be fetched must not hold up the others.
    if (sheet !== "common") sheets.delete(sheet);
    throw error;
  }
}

/** @returns {string} "en", "zh" or "ru" */
export function language() {
  return current?.language ?? "en";
}

/** @param {() => void} listener called when the language has changed */
export function onLanguage(listener) {
  listeners.push(listener);
}

/**
 * A missing message or variable is logged, which fails any browser test.
 * @param {string} id
 * @param {Variables} variables
 * @returns {string}
 */
export function format(id, variables = new Map()) {
  /** @type {(name: string) => string} */
  const missing = (name) => {
    console.error(`missing message or variable: ${id}`);
    return name;
  };
  /** @type {(part: Pattern[number]) => string} */
  const spell = (part) => {
    if (typeof part === "string") return part;
    const [name, cases] = part;
    const value = variables.get(name) ?? missing(name);
    return cases ? choose(cases, value).map(spell).join("") : String(value);
  };
  return current?.messages.get(id)?.map(spell).join("") ?? missing(id);
}

/**
 * The case for exactly this value, or else for a number's plural form, or else the default.
 * @param {Cases} cases
 * @param {string | number | bigint} value
 */
function choose(cases, value) {
  if (Object.hasOwn(cases, String(value))) return cases[String(value)];
  const form = typeof value === "string" ? undefined : current?.plurals.select(Number(value));
  return cases[form ?? "*"] ?? cases["*"];
}

/**
 * @param {string} id a message with no variables
 * @param {string} english what to say if the messages could not be loaded
 * @returns {string}
 */
export function formatOr(id, english) {
  return current ? format(id) : english;
}
