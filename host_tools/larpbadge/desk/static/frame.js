// What every view shares. The tool draws the views; attributes in them say what is called:
//   data-call="NAME"   on a button or a form: call NAME with its data-with, or its fields
//   data-instant       on a form: do so as soon as a field changes
//   data-drop          on a form: a file dropped anywhere on the page goes to it
//   data-own, data-live   on <main>: never redraw it, or keep redrawing it
//   data-pending       anywhere: this stands in for something slow, so redraw at once
// A call's answer may hold `go` (an address to open), `download` (one to save) and `said` (a line
// to show). A form that calls nothing puts its fields into the page's address.

import { Refusal, call } from "./calls.js";

const PULSE_MS = 1000;
const LIVE_MS = 400;
const TOAST_MS = 7000;
const main = document.querySelector("main");
const toast = document.getElementById("toast");
let stamp = main.dataset.stamp;
let redraws = 0;
let fading;
let calling = Promise.resolve();

// Changes only what differs, so the focus, the scrolling and what is being typed stay.
function patch(old, fresh) {
  if (old.isEqualNode(fresh) || old.matches?.("[data-keep]")) return;
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id || !old.tagName || old.tagName === "IFRAME") {
    return old.replaceWith(fresh);
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || name === "aria-busy" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const [had, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  wanted.forEach((node, at) => (had[at] ? patch(had[at], node) : old.append(node)));
  had.slice(wanted.length).forEach((node) => node.remove());
  // A list that has been touched no longer follows its attributes.
  const chosen = old.tagName === "SELECT" && old.querySelector("[selected]");
  if (chosen && !old.form?.ariaBusy) chosen.selected = true;
}

export async function redraw() {
  const mine = ++redraws;
  const answer = await fetch(location.href, { headers: { "X-Redraw": "1" } });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (mine !== redraws || !page.querySelector("main")) return;
  // Such a view brings scripts of its own.
  if (page.querySelector("main[data-own]")) return location.reload();
  const hadFocus = main.contains(document.activeElement);
  stamp = page.querySelector("main").dataset.stamp;
  document.title = page.title;
  patch(document.querySelector("nav"), page.querySelector("nav"));
  patch(main, page.querySelector("main"));
  if (hadFocus && !main.contains(document.activeElement)) main.focus();
}

export function tell(text, tone, source) {
  const beside = source?.closest("form")?.querySelector("output");
  const place = beside ?? toast.firstElementChild;
  place.textContent = text;
  (beside ?? toast).className = tone;
  if (beside && tone === "bad") beside.scrollIntoView({ block: "nearest" });
  if (beside) return;
  toast.hidden = !text;
  clearTimeout(fading);
  if (tone === "good") fading = setTimeout(() => (toast.hidden = true), TOAST_MS);
}

export function explain(error) {
  return error instanceof Refusal ? error.message : document.getElementById("offline").textContent;
}

function fields(form, button) {
  const data = new FormData(form, button);
  const picker = form.querySelector("[type=file]");
  if (!picker) return Object.fromEntries(data);
  const tooLarge = picker.files[0]?.size > Number(picker.dataset.limit);
  picker.value = ""; // so that the same file, corrected, can be chosen again
  if (tooLarge) throw new Refusal(picker.dataset.tooLarge);
  return data;
}

async function act(source, given) {
  if (source.ariaBusy && !source.matches("[data-instant]")) return;
  source.ariaBusy = "true";
  tell("", "", source);
  try {
    const body = given();
    // One at a time, so that two quick changes are saved in the order they were made.
    const answered = calling.then(() => call(source.dataset.call, body));
    calling = answered.catch(() => {});
    const answer = await answered;
    if (answer?.go) return location.assign(answer.go);
    if (answer?.download) Object.assign(document.createElement("a"), { href: answer.download, download: "" }).click();
    if (source.matches("[data-reload]")) return location.reload();
    if (!main.matches("[data-own]")) await redraw();
    if (source.matches("[data-instant]") && !source.contains(document.activeElement)) source.reset();
    tell(answer?.said ?? "", "good", source);
  } catch (error) {
    tell(explain(error), "bad", source);
  } finally {
    source.ariaBusy = null;
    if (source.matches("[data-instant]:has(select, [type=checkbox])")) source.reset(); // to what was saved
  }
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("button[data-call]");
  // The second half of a double click could land on the next question.
  if (button && clicks < 2) act(button, () => JSON.parse(button.dataset.with ?? "{}"));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.dataset.call) return act(form, () => fields(form, event.submitter));
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  form.ariaBusy = "true";
  redraw().catch((error) => tell(explain(error), "bad")).finally(() => (form.ariaBusy = null));
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-instant]")) target.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (key === "Escape") toast.hidden = true;
  // In a closed list these keys would save each choice that they pass.
  const steps = /^(Arrow.+|Page.+|Home|End|\S)$/.test(key) && !(altKey || ctrlKey || metaKey);
  if (steps && target.matches("[data-instant][data-call] select") && target.showPicker) {
    event.preventDefault();
    target.showPicker();
  }
});
toast.querySelector("button").onclick = () => (toast.hidden = true);

// Left to itself, the browser would leave the page to show a dropped file.
for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    const form = event.target.closest?.("form:has([type=file])") ?? main.querySelector("[data-drop]");
    document.body.classList.toggle("dropping", kind === "dragover" && Boolean(form));
    if (kind !== "drop" || !form || !event.dataTransfer.files.length) return;
    form.querySelector("[type=file]").files = event.dataTransfer.files;
    form.requestSubmit();
  });
}

async function follow() {
  const live = main.matches("[data-live]");
  if (!document.hidden) {
    try {
      const known = stamp;
      ({ stamp } = await call("pulse"));
      if (stamp !== known) document.dispatchEvent(new Event("files-changed"));
      const due = stamp !== known || live || main.querySelector("[data-pending]");
      if (due && !main.matches("[data-own]")) await redraw();
    } catch {
      // `call` has put up its banner, and the next pulse tries again.
    }
  }
  setTimeout(follow, live ? LIVE_MS : PULSE_MS);
}

setTimeout(follow, main.querySelector("[data-pending]") ? 0 : LIVE_MS);
