// What the page's jobs share: its words, what is kept over a reload, and the way to the handler.

import { BrowserEngine, Failure, LocalEngine } from "./engines.js";

export const $ = (id) => document.getElementById(id);
export const settings = JSON.parse($("settings").textContent);

const RECORD = "clustutor record";
const STATE = `clustutor page ${location.pathname.replace(/index\.html$/, "")}`;

// A browser may refuse to store anything. The page then still works, until it is closed.
const unstored = new Map();

function recall(key, storage = "localStorage") {
  try {
    return unstored.get(key) ?? window[storage].getItem(key) ?? "";
  } catch {
    return "";
  }
}

function recallState(storage) {
  try {
    return JSON.parse(recall(STATE, storage));
  } catch {
    return null;
  }
}

function store(key, text, storage = "localStorage") {
  try {
    window[storage].setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  $("unstored").hidden = !unstored.size;
}

export const state = {
  language: settings.language || (navigator.language.startsWith("zh") ? "zh" : "en"),
  job: "solve",
  problem: settings.first,
  pasted: "",
  settled: "",
  drafts: {},
  fields: {},
  ...(recallState("sessionStorage") ?? recallState()),
};

// Each tab finds its own state after a reload, and a new tab starts from the latest, with each answer as
// it was last typed in any tab.
export function keep() {
  const others = Object.entries(recallState()?.drafts ?? {});
  const newer = others.filter(([key, other]) => other.typedAt > (state.drafts[key]?.typedAt ?? 0));
  store(STATE, JSON.stringify(state), "sessionStorage");
  store(STATE, JSON.stringify({ ...state, drafts: { ...state.drafts, ...Object.fromEntries(newer) } }));
}

export const eraseRecord = () => store(RECORD, "");
export const inLanguage = () => settings.languages[state.language];
export const word = (key, values = {}) => inLanguage().words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

// The open question, as a request names it, and what the student has done on it.
export const subject = () =>
  state.problem ? { problem: state.problem } : { question: state.pasted, settled: state.settled };
export function draft() {
  const key = `#${state.problem}`;
  state.drafts[key] ??= { steps: 0, working: "", boxes: {} };
  return state.drafts[key];
}

const engine = settings.worker ? new BrowserEngine(settings.worker, showLoading) : new LocalEngine();
let queue = Promise.resolve();
let waiting = 0;

function showLoading(share) {
  $("loading").hidden = share === null;
  $("loading-bar").value = share ?? 0;
}

// Requests go one at a time, so that each sees the record that the last one left. `fields` may be a
// function, to be called when its turn comes. Gives null if the engine failed, which has then been told.
export function ask(action, fields = {}) {
  waiting += 1;
  document.body.classList.add("busy");
  queue = queue.then(async () => {
    try {
      const own = typeof fields === "function" ? fields() : fields;
      if (!own) return null;
      const response = await engine.handle({ action, language: state.language, record: recall(RECORD), ...own });
      if (response.record) store(RECORD, response.record);
      $("failure").hidden = true;
      return response;
    } catch (error) {
      $("failure-text").textContent = word(error instanceof Failure ? error.message : "no-engine");
      $("failure").hidden = false;
      $("failure").scrollIntoView({ block: "nearest" });
      return null;
    } finally {
      waiting -= 1;
      document.body.classList.toggle("busy", waiting > 0);
    }
  });
  return queue;
}

// As `ask`, for something that the page shows. A request that a later one for the same `view` has overtaken
// is dropped, and gives null.
const latest = {};
export async function askFor(view, action, fields) {
  const ticket = {};
  latest[view] = ticket;
  const response = await ask(action, () => latest[view] === ticket && fields);
  return latest[view] === ticket ? response : null;
}

// The only way that markup enters the page. It is the HTML writer's, which escapes users' text.
export function show(element, markup = "") {
  element.innerHTML = markup;
  reachWideContent(element);
}

// A screen reader says a live region again whenever it is written to.
export function showIfNew(element, markup) {
  if (element.shownMarkup !== markup) show(element, markup);
  element.shownMarkup = markup;
}

// What scrolls sideways must be in reach of the keyboard.
export function reachWideContent(element) {
  for (const each of element.querySelectorAll(".clustutor :is(.ct-table, .ct-lines, p, dd, ul, ol)")) {
    if (each.scrollWidth > each.clientWidth + 1) each.tabIndex = 0;
  }
}

export const newButton = (value, textContent) =>
  Object.assign(document.createElement("button"), { value, textContent });
export const fromTemplate = (id) => $(id).content.firstElementChild.cloneNode(true);

export function download(name, text) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}
