// A file as text. The tool checks it as it is typed, and the browser keeps what is not yet saved.

import { call } from "./calls.js";
import { explain, tell } from "./frame.js";

const PAUSE_MS = 350;
const element = (id) => document.getElementById(id);
const text = element("text");
const { which, start, version: loaded } = document.querySelector(".editor").dataset;
const draftKey = `draft ${which} ${document.querySelector("meta[name=game]").content}`;

let saved = start ? null : text.value;
let version = loaded; // of the file that the text was made from
let verdict = { mistakes: [], warnings: [], version };
let refused = false;
let timer;
let checks = 0;

const isDraft = () => text.value !== saved;

// The text area is transparent, and lies over this copy with colours and line numbers.
function paint() {
  const lines = text.value.split("\n").map((written, at) => {
    const line = document.createElement("div");
    const [, code, comment] = written.match(/^((?:[^#"]|"[^"]*"?)*)(.*)$/s);
    line.append(code, Object.assign(document.createElement("i"), { textContent: comment }));
    line.classList.toggle("heading", code.trimStart().startsWith("["));
    line.classList.toggle("warn", verdict.warnings.includes(at + 1));
    line.classList.toggle("bad", verdict.mistakes.includes(at + 1));
    return line;
  });
  element("lines").replaceChildren(...lines);
  refused &&= isDraft() && verdict.mistakes.length > 0;
  element("is-saved").hidden = isDraft();
  element("is-draft").hidden = !isDraft() || refused;
  element("is-refused").hidden = !refused;
  element("discard").hidden = !isDraft();
  element("conflict").hidden = verdict.version === version;
}

function show(answer) {
  verdict = answer;
  const fresh = new DOMParser().parseFromString(answer.html, "text/html");
  element("verdict").replaceChildren(...fresh.getElementById("verdict").childNodes);
  // While there is a mistake, the last diagram stays, faded.
  const diagram = fresh.getElementById("diagram");
  if (diagram) element("diagram").replaceWith(diagram);
  element("diagram").classList.toggle("faded", !diagram);
  paint();
}

async function check() {
  const mine = ++checks;
  try {
    const answer = await call("editor/check", { which, text: text.value });
    if (mine !== checks) return;
    if (answer.version !== version && !isDraft()) return location.reload();
    show(answer);
  } catch (error) {
    tell(explain(error), "bad");
  }
}

function keepDraft() {
  if (isDraft()) localStorage.setItem(draftKey, JSON.stringify({ text: text.value, version, start }));
  else localStorage.removeItem(draftKey);
}

async function save(over = version) {
  const sent = text.value;
  clearTimeout(timer);
  checks++;
  try {
    const keep = Boolean(start) || over !== version;
    const answer = await call("editor/save", { which, text: sent, version: over, keep });
    refused = !answer.saved;
    if (answer.saved) {
      [saved, version] = [sent, answer.version];
      if (start) return leave();
      keepDraft();
    }
    show(answer);
  } catch (error) {
    tell(explain(error), "bad");
  }
}

function leave() {
  localStorage.removeItem(draftKey);
  location.replace(location.pathname);
}

function goTo(number) {
  const before = text.value.split("\n").slice(0, number).join("\n").length;
  text.setSelectionRange(before, before);
  text.focus({ preventScroll: true });
  element("lines").children[number - 1]?.scrollIntoView({ block: "center" });
}

text.addEventListener("input", () => {
  paint();
  keepDraft();
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
});
document.addEventListener("keydown", (event) => {
  // By the key's place, since a Russian keyboard gives «ы».
  if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
document.addEventListener("files-changed", check);
element("verdict").onclick = ({ target }) => Number(target.dataset.line) && goTo(Number(target.dataset.line));
element("save").onclick = () => save();
element("mine").onclick = () => save(verdict.version);
element("theirs").onclick = leave;
element("discard").onclick = ({ target }) => confirm(target.dataset.question) && leave();

const draft = JSON.parse(localStorage.getItem(draftKey));
if (draft && (!start || draft.start === start) && draft.text !== saved) {
  text.value = draft.text;
  version = draft.version;
}
paint();
check();
