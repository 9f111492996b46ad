// The student's own answers: read back while they type, and marked when they ask.

import { $, ask, askFor, download, draft, fromTemplate, keep, show, showIfNew, state, subject } from "./shell.js";

const PAUSE = 350;
let pause;
let lines = [];

const inBoxes = () => $("in-boxes").checked;
const answers = () => ({ ...subject(), ...(inBoxes() ? { boxes: draft().boxes } : { working: draft().working }) });

export function refresh() {
  $("free").hidden = inBoxes();
  $("boxes").hidden = !inBoxes();
  $("working").value = draft().working;
  fitRows($("working"));
  showIfNew($("this-line"), "");
  for (const id of ["boxes", "lines", "verdict"]) $(id).replaceChildren();
  $("details").hidden = true;
  return update("read");
}

async function update(action) {
  clearTimeout(pause);
  const response = await askFor("answers", action, { ...answers(), ...draft().marked, hints: $("hints").checked });
  if (!response) return;
  $("answer-form").hidden = $("manner").hidden = Boolean(response.note);
  if (response.boxes) showBoxes(response.boxes);
  lines = response.lines ?? [];
  $("lines").replaceChildren(...lines.map(lineOf));
  show($("verdict"), response.verdict ?? response.note ?? response.error);
  $("details").hidden = !response.details;
  show($("details-text"), response.details);
  $("answer").classList.toggle("marked", Boolean(response.verdict));
  echoLine();
}

// On a phone, the list of lines is behind the keyboard. So the line that is being typed is read back at once.
function echoLine() {
  const { value, selectionStart } = $("working");
  const number = value.slice(0, selectionStart).trimEnd().split("\n").length;
  const isTyping = document.activeElement === $("working") && !$("answer").classList.contains("marked");
  showIfNew($("this-line"), (isTyping && lines.find((line) => line.number === number)?.beside) || "");
  if (isTyping && !value.includes("\n", selectionStart)) $("this-line").scrollIntoView({ block: "nearest" });
}

// For browsers that lack `field-sizing`.
function fitRows(input) {
  input.rows = input.value.split("\n").length;
}

function lineOf({ text, beside }) {
  const line = fromTemplate("line");
  line.querySelector(".typed").textContent = text;
  show(line.querySelector(".beside"), beside);
  return line;
}

// Boxes that are there already are left in place, since the student may be typing in one.
function showBoxes(boxes) {
  const old = new Map([...$("boxes").children].map((box) => [box.dataset.place, box]));
  let previous;
  for (const { place, heading, label, beside } of boxes) {
    const box = old.get(place) ?? newBox(place, heading, label);
    if (!old.delete(place)) previous ? previous.after(box) : $("boxes").prepend(box);
    showIfNew(box.querySelector(".beside"), beside);
    previous = box;
  }
  for (const box of old.values()) box.remove();
}

function newBox(place, heading, label) {
  const box = fromTemplate("box");
  const input = box.querySelector("textarea");
  box.dataset.place = place;
  show(box.querySelector("h3"), heading);
  box.querySelector("h3").hidden = !heading;
  show(box.querySelector(".prompt"), label);
  input.value = draft().boxes[place] ?? "";
  fitRows(input);
  input.oninput = () => {
    draft().boxes[place] = input.value;
    typed(input);
  };
  return box;
}

function typed(input) {
  fitRows(input);
  draft().typedAt = Date.now();
  keep();
  clearTimeout(pause);
  pause = setTimeout(update, PAUSE, "read");
}

$("working").oninput = () => {
  draft().working = $("working").value;
  typed($("working"));
};
$("manner").addEventListener("change", refresh);
$("hints").addEventListener("change", () => update($("answer").classList.contains("marked") ? "mark" : "read"));
$("answer-form").onsubmit = async (event) => {
  event.preventDefault();
  draft().marked = inBoxes() ? { markedBoxes: { ...draft().boxes } } : { markedWorking: draft().working };
  keep();
  await update("mark");
  $("verdict").scrollIntoView({ block: "nearest" });
};
$("save-sheet").onclick = async () => {
  const response = await ask("sheet", answers());
  if (response?.error) show($("verdict"), response.error);
  else if (response) download(`${state.problem || "my"}-answers.${inBoxes() ? "yaml" : "txt"}`, response.file);
};
