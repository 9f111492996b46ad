// Starts the page, and looks after its language, its address, its tabs and the open question.

import * as answer from "./answering.js";
import "./peeking.js";
import * as practise from "./practising.js";
import * as progress from "./progress.js";
import { $, ask, askFor, draft, inLanguage, keep, newButton, settings, show, state, subject, word } from "./shell.js";
import * as solve from "./solving.js";

const JOBS = { solve, answer, practise, progress };
const LONGEST_LINKED_QUESTION = 2000;
let isOpen = false;

function followLink(url) {
  const link = new URLSearchParams(new URL(url).hash.slice(1));
  if (Object.hasOwn(settings.languages, link.get("lang"))) state.language = link.get("lang");
  if (Object.hasOwn(JOBS, link.get("job"))) state.job = link.get("job");
  else if (link.has("problem") || link.has("question")) state.job = "solve";
  if (link.has("problem")) state.problem = link.get("problem");
  if (link.has("question")) {
    state.problem = "";
    if (state.pasted !== link.get("question")) state.fields.pasted = link.get("question");
    takePasted(link.get("question"), link.get("settled") ?? "");
  }
  translate();
  openQuestion();
}

// The address is always a link to what is open. It leaves the language to whoever follows it.
function address() {
  const isLinkable = state.pasted && state.pasted.length <= LONGEST_LINKED_QUESTION;
  const link = isLinkable ? subject() : { problem: state.problem };
  return `#${new URLSearchParams({ ...link, job: state.job })}`;
}

// The Back button undoes a move to another tab or problem.
function moveTo(change) {
  Object.assign(state, change);
  if (address() !== location.hash) history.pushState(null, "", address());
}

function translate() {
  const { shelves, methods } = inLanguage();
  const options = (pairs) => pairs.map(([value, text]) => new Option(text, value));
  document.documentElement.lang = state.language === "en" ? "en" : "zh-Hans";
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = word(each.dataset.word);
  for (const each of document.querySelectorAll("[data-example]")) each.placeholder = word(each.dataset.example);
  $("method").replaceChildren(...options([["", word("any-method")], ...methods]));
  $("problem").replaceChildren(new Option(word("own-question"), ""));
  for (const [label, problems] of shelves) {
    $("problem")
      .appendChild(Object.assign(document.createElement("optgroup"), { label }))
      .append(...options(problems));
  }
  $("language").value = state.language;
  for (const field of document.querySelectorAll("[data-kept]")) {
    const value = state.fields[field.id];
    if (value !== undefined) field[typeof value === "boolean" ? "checked" : "value"] = value;
  }
}

async function openQuestion() {
  const isBlank = !state.problem && !state.pasted.trim();
  const { opened } = inLanguage();
  $("problem").value = state.problem;
  $("paste-form").hidden = Boolean(state.problem);
  $("paste").hidden = !state.problem;
  isOpen = Object.hasOwn(opened, state.problem);
  showQuestion(isOpen ? opened[state.problem] : {});
  const opening = askFor("question", "open", !isBlank && !isOpen && subject());
  showJob();
  const response = await opening;
  if (!response) return;
  isOpen = Boolean(response.question);
  state.settled = response.settled ?? state.settled;
  showQuestion(response);
  if (needsQuestion()) showJob();
}

// A new question starts with its solution hidden.
function takePasted(text, settled) {
  if (text !== state.pasted) draft().steps = 0;
  Object.assign(state, { pasted: text, settled });
}

function showDoubt({ text, key, name, options }) {
  const choice = ([value, label]) => newButton(value, key === "ignore" ? word("ignore") : label);
  show($("doubt-text"), text);
  $("doubt").dataset.key = key;
  $("doubt-key").textContent = name;
  $("doubt-options").replaceChildren(...options.map(choice));
  $("doubt-typed").hidden = options.length > 0;
  $("doubt-value").value = "";
}

function showQuestion({ question, read, doubt, error }) {
  $("doubt").hidden = !doubt;
  if (doubt) showDoubt(doubt);
  show($("question-text"), question);
  show($("question-read"), read);
  show($("question-error"), error);
}

const needsQuestion = () => state.job === "solve" || state.job === "answer";

async function showJob() {
  const isWaiting = needsQuestion() && !isOpen;
  for (const tab of $("tabs").children) {
    tab.setAttribute("aria-current", tab.value === state.job);
    $(tab.value).hidden = tab.value !== state.job || isWaiting;
  }
  $("question").hidden = !needsQuestion();
  $("no-question").hidden = !isWaiting;
  document.title = `${word(`tab.${state.job}`)} · clustutor`;
  history.replaceState(null, "", address());
  keep();
  if (!isWaiting) await JOBS[state.job].refresh();
  if ($("failure").hidden) ask("prepare");
}

function choose(problem) {
  moveTo({ problem });
  return openQuestion();
}

for (const tab of $("tabs").children) {
  tab.onclick = () => {
    moveTo({ job: tab.value });
    showJob();
    // On a phone the job lies below the question.
    const isBelow = needsQuestion() && $(state.job).offsetTop > innerHeight * 0.7;
    scrollTo(0, isBelow ? $(state.job).offsetTop - innerHeight * 0.4 : 0);
  };
}
$("language").onchange = () => {
  state.language = $("language").value;
  translate();
  openQuestion();
};
$("problem").onchange = () => choose($("problem").value);
$("paste").onclick = () => {
  choose("");
  $("pasted").focus();
};
$("paste-form").onsubmit = async (event) => {
  event.preventDefault();
  takePasted($("pasted").value, "");
  await openQuestion();
  if (!$("doubt").hidden) $("doubt").scrollIntoView({ block: "nearest" });
};
$("doubt").onsubmit = async (event) => {
  event.preventDefault();
  const value = event.submitter?.value || $("doubt-value").value.trim();
  if (!value) return;
  state.settled += `${$("doubt").dataset.key}=${value}\n`;
  await openQuestion();
  ($("doubt").hidden ? $("question-read") : ($("doubt-options").firstChild ?? $("doubt-value"))).focus();
};
$("retry").onclick = () => {
  $("failure").hidden = true;
  openQuestion();
};
addEventListener("input", () => {
  for (const field of document.querySelectorAll("[data-kept]")) {
    state.fields[field.id] = ["checkbox", "radio"].includes(field.type) ? field.checked : field.value;
  }
  keep();
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
});
// A late reply may have rewritten the address before this event comes, so the event's own is followed.
addEventListener("hashchange", (event) => followLink(event.newURL));
$("unstarted").remove();
followLink(location.href);
