// The record: its report, and its way to and from a file.

import { $, ask, askFor, download, eraseRecord, keep, settings, show, state, word } from "./shell.js";

export async function refresh() {
  show($("record-news"));
  const response = await askFor("progress", "progress", {});
  if (response) show($("report"), response.report ?? response.error);
}

// A talk that was begun on another record cannot go on.
async function replaced(news) {
  state.talk = null;
  keep();
  await refresh();
  $("record-news").textContent = word(news);
}

$("save-record").onclick = async () => {
  const response = await ask("save");
  if (response?.error) show($("record-news"), response.error);
  else if (response) download("record.json", response.file);
};
$("load-record").onclick = () => $("record-file").click();
$("record-file").onchange = async () => {
  const [file] = $("record-file").files;
  const response = await ask("load", { name: file.name, file: await file.text() });
  $("record-file").value = "";
  if (response?.error) show($("record-news"), response.error);
  else if (response) await replaced("loaded");
  $("record-news").scrollIntoView({ block: "nearest" });
};
$("erase-record").hidden = !settings.worker;
$("erase-record").onclick = () => {
  if (!confirm(word("erase-sure"))) return;
  eraseRecord();
  replaced("erased");
};
$("record-place").dataset.word = settings.worker ? "record-in-browser" : "record-on-disk";
