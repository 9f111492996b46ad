// A lesson on the open question, or a sitting of fresh problems.

import { $, ask, fromTemplate, keep, newButton, show, state, subject, word } from "./shell.js";

let isReplying = false;
const isTouch = () => matchMedia("(hover: none)").matches;

export async function refresh() {
  $("talk").hidden = !state.talk;
  $("choices").hidden = Boolean(state.talk);
  $("tutor-title").textContent = $("problem").selectedOptions[0]?.textContent ?? "";
  $("tutor").disabled = !state.problem && !state.pasted.trim();
  $("turns").replaceChildren();
  $("reply-form").hidden = true;
  if (state.talk) await speak({});
}

// The replies so far go with each request, so an engine that was restarted can pick the talk up.
async function speak(fields) {
  const talk = state.talk;
  const response = await ask("talk", () => ({ ...talk, ...fields, shown: $("turns").childElementCount }));
  if (talk !== state.talk) return false;
  show($("talk-error"), response?.error);
  $("leave").hidden = response?.isOver === false;
  if (!response?.turns) return false;
  Object.assign(talk, { lines: response.lines, bookmark: response.bookmark });
  keep();
  for (const { line, reply } of response.turns) {
    const turn = $("turns").appendChild(fromTemplate("turn"));
    turn.querySelector(".said").textContent = line;
    show(turn.querySelector(".reply"), reply);
  }
  show($("talk-question"), response.question);
  $("offers").replaceChildren(...response.offers.map(offer));
  for (const button of $("commands").children) button.hidden = !response.isAtStep && button.value !== "quit";
  $("typed-reply").hidden = !response.isAtStep || (isTouch() && response.offers.length > 0);
  $("reply-form").hidden = response.isOver;
  if (talk.lines.length) $("turns").lastElementChild.scrollIntoView({ block: "start" });
  return true;
}

const offer = ([line, label]) => Object.assign(newButton(line, label), { type: "button", onclick: () => reply(line) });

// On a touch screen, focus in the box would put the keyboard over what has just been said.
function moveFocus() {
  const control = $("typed-reply").hidden ? $("offers").firstChild : $("reply");
  const next = isTouch() ? $("turns").lastElementChild : control;
  ($("reply-form").hidden ? $("leave") : next).focus({ preventScroll: true });
}

async function begin(choice) {
  state.talk = { ...choice, seed: Math.floor(Math.random() * 1e6), lines: [] };
  await refresh();
  moveFocus();
}

async function reply(line) {
  if (isReplying) return;
  isReplying = true;
  const wasHeard = await speak({ line });
  isReplying = false;
  if (wasHeard && $("reply").value === line) {
    $("reply").value = state.fields.reply = "";
    keep();
  }
  if ($("reply-form").hidden || !document.activeElement.offsetParent) moveFocus();
}

$("tutor").onclick = () => begin(subject());
$("practice-form").onsubmit = (event) => {
  event.preventDefault();
  begin({ method: $("method").value, level: Number($("level").value), concepts: $("concepts").checked });
};
$("reply-form").onsubmit = (event) => {
  event.preventDefault();
  reply($("reply").value);
};
for (const button of $("commands").children) button.onclick = () => reply(word(`command.${button.value}`));
$("leave").onclick = async () => {
  state.talk = null;
  keep();
  await refresh();
  $("start").focus();
};
