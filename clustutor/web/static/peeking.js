// Once the question has scrolled away, a button brings it up over the work.

import { $, show, state } from "./shell.js";

function offerPeek() {
  const isTalk = state.job === "practise";
  const place = isTalk ? $("turns").firstElementChild : $("question-text");
  const question = isTalk ? $("talk-question") : place;
  $("peek").hidden = !(question.firstChild && place?.offsetParent && place.getBoundingClientRect().bottom < 100);
  $("peek").onclick = () => {
    $("peeked").showModal();
    show($("peeked-text"), question.innerHTML);
    $("peeked").scrollTop = 0;
  };
}

addEventListener("scroll", offerPeek);
new ResizeObserver(offerPeek).observe(document.body);
// A click on the backdrop is the only one that hits the dialog itself.
$("peeked").addEventListener("click", (event) => event.target === $("peeked") && $("peeked").close());
