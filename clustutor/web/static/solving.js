// The solution, revealed a step at a time.

import { $, askFor, draft, keep, reachWideContent, show, subject, word } from "./shell.js";

const stops = () => [...$("solution").querySelectorAll(".stop")];

export async function refresh() {
  show($("solution"));
  $("stepper").hidden = true;
  const response = await askFor("solution", "solve", { ...subject(), short: $("short").checked });
  if (!response) return;
  show($("solution"), response.solution ?? response.error);
  reveal(draft().steps);
}

function reveal(steps) {
  const all = stops();
  const shown = Math.min(steps, all.length);
  for (const [index, stop] of all.entries()) stop.classList.toggle("next", index === shown);
  $("stepper").hidden = !all.length;
  $("next-step").hidden = $("all-steps").hidden = shown === all.length;
  $("no-steps").hidden = !shown;
  $("next-step").textContent = word(shown ? "next-step" : "first-step");
  $("step-count").textContent = shown ? word("step-count", { shown, count: all.length }) : word("try-first");
  reachWideContent($("solution"));
  draft().steps = shown;
  keep();
}

// The new step comes into view. Focus ends on the count, so that one Enter too many does not hide it all.
function stepTo(steps) {
  const first = stops()[Math.min(steps, draft().steps)];
  reveal(steps);
  $($("next-step").hidden ? "step-count" : "next-step").focus({ preventScroll: true });
  const below = $("solution").getBoundingClientRect().bottom + $("stepper").offsetHeight - innerHeight;
  const room = first.getBoundingClientRect().top - $("top").offsetHeight;
  scrollBy(0, Math.min(room, Math.max(0, below + 24)));
}

$("next-step").onclick = () => stepTo(draft().steps + 1);
$("all-steps").onclick = () => stepTo(stops().length);
$("no-steps").onclick = () => stepTo(0);
$("short").addEventListener("change", refresh);
