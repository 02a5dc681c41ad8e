// Check-in: polls the tool's state, and turns keys and clicks into calls.

import { Refusal, call } from "../calls.js";
import { card } from "./badge.js";
import { button, loadWords, make, number, word } from "./common.js";
import { openPerson } from "./person.js";

const POLL_MS = 300;
// In the order of the list, each with the word for its heading.
const GROUPS = {
  waiting: "waiting",
  holding: "holding",
  back: "handedBack",
  paper: "paper",
  spares: "spares",
  left: "left",
};
const $ = (id) => document.getElementById(id);

let state = null;
let matches = null; // the names that the search found, or null while it is empty
let searching = Promise.resolve();
let cursor = null; // the highlighted character's name
let chosenPort = null; // a badge that the master picked, over our own choice
let complaint = "";
let dismissed = ""; // a notice about the roster that the master has read
let drawnPeople = "";
let drawnQuestions = "";
let polls = 0;
const cards = new Map(); // by port: the node, and what it was drawn from

function members(group) {
  return state.people.filter((person) => person.group === group);
}

function listed() {
  if (matches) {
    const byName = new Map(state.people.map((person) => [person.name, person]));
    return matches.map((name) => byName.get(name)).filter(Boolean);
  }
  return Object.keys(GROUPS).flatMap(members);
}

// Where Enter would load: the badge picked, the character's own, a blank one, or the only one.
function target() {
  const present = state.badges.filter((badge) => !badge.gone);
  const ready = present.filter((badge) => badge.ready);
  const was = state.people.find((person) => person.name === cursor)?.was;
  const own = present.find((badge) => cursor !== null && badge.holders.includes(was ?? cursor));
  const badge =
    present.find((each) => each.port === chosenPort) ??
    own ??
    ready.find((each) => each.blank) ??
    (present.length === 1 ? present[0] : null);
  return badge?.ready ? badge : null;
}

function hint() {
  const badge = target();
  if (badge?.number) return word("toNumber", badge);
  if (badge) return word("toPort", badge);
  if (state.badges.some((each) => each.question)) return word("answerFirst");
  if (state.badges.some((each) => each.work)) return word("wait");
  return word(state.badges.some((each) => each.ready) ? "pick" : "plugFirst");
}

function personRow(person, index) {
  const chosen = person.name === cursor;
  const former = person.former?.length && word("formerly", { names: person.former.join(", ") });
  const about = [person.player, former, person.read && word("readAt", person)].filter(Boolean);
  const row = make(
    "div.person",
    { id: `person-${index}`, role: "option", onclick: () => point(person.name) },
    number(person.number),
    make(
      "div.about",
      {},
      make("div.who", {}, make("b", {}, person.name), make("span", {}, about.join(" · "))),
      ...person.tags.map(([tone, text]) => make(`span.tag.${tone}`, {}, text)),
    ),
    chosen && button("", word("record"), () => openPerson(person.name)),
    chosen && state.readable && person.group !== "left" && button("main", word("load"), load),
  );
  row.ariaSelected = String(chosen);
  return row;
}

function drawPeople() {
  const people = listed();
  const from = JSON.stringify([state.language, people, cursor, Boolean(matches)]);
  if (from === drawnPeople) return;
  drawnPeople = from;
  const rows = people.flatMap((person, index) => {
    const { group } = person;
    const row = personRow(person, index);
    if (matches || people[index - 1]?.group === group) return [row];
    return [make("h3", {}, `${word(GROUPS[group])} · ${members(group).length}`), row];
  });
  $("people").replaceChildren(...(rows.length ? rows : [make("p.nobody", {}, word("nobody"))]));
  const selected = $("people").querySelector("[aria-selected=true]");
  $("search").setAttribute("aria-activedescendant", selected?.id ?? "");
}

function drawBadges() {
  for (const [port, { node }] of cards) {
    if (state.badges.some((badge) => badge.port === port)) continue;
    node.remove();
    cards.delete(port);
    if (chosenPort === port) chosenPort = null;
  }
  const aim = target();
  for (const badge of state.badges) {
    const from = JSON.stringify([state.language, badge]);
    const old = cards.get(badge.port);
    if (old?.from !== from) {
      const act = (name, more) => send(name, { port: badge.port, ...more });
      const node = card(badge, act, () => pick(badge.port));
      if (old) old.node.replaceWith(node);
      else $("badges").append(node);
      cards.set(badge.port, { node, from });
      if (badge.question || badge.trouble) node.scrollIntoView({ block: "nearest" });
      // The safe answer takes the focus, unless the master is already typing the next name.
      if (badge.question && !$("search").value && !$("person").open) node.querySelector(".cancel").focus();
    }
    cards.get(badge.port).node.classList.toggle("target", badge === aim);
  }
  $("empty").hidden = state.badges.length > 0;
  $("pull-all").disabled = !state.badges.some((badge) => badge.ready);
  $("prepare-all").disabled = $("pull-all").disabled || !state.readable;
}

function ask(text, ...buttons) {
  return make("div.say.warn", {}, make("p.grow", {}, text), ...buttons);
}

function laptopQuestion({ number, firsts }) {
  const label = (first) => (first === 1 ? word("firstLaptop") : word("otherLaptop", { first }));
  const choice = (first) => button("", label(first), () => send("number_from", { first }));
  return ask(word("copy", { number }), ...firsts.map(choice));
}

function renameQuestion({ text, name, old, join }) {
  return ask(
    text,
    button("main", word("same"), () => send("rename", { name, old, join })),
    button("", word("another"), () => send("set_apart", { name, old })),
  );
}

function drawQuestions() {
  const from = JSON.stringify([state.language, state.numbering, state.questions]);
  if (from === drawnQuestions) return;
  drawnQuestions = from;
  const laptop = state.numbering ? [laptopQuestion(state.numbering)] : [];
  $("questions").replaceChildren(...laptop, ...state.questions.map(renameQuestion));
}

// Mistakes can be folded away, but the fact that there are some cannot.
function drawNotice() {
  if (!state.mistakes) dismissed = "";
  const folded = state.mistakes === dismissed;
  $("notice").hidden = folded && !state.alarm;
  $("mistakes").hidden = folded;
  setText("alarm", state.alarm);
  setText("mistakes", state.mistakes);
  setText("hide", word(folded ? "showMistakes" : "dismiss"));
}

function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

function draw() {
  if (!state) return;
  const done = members("holding").filter((person) => !person.carried).length;
  const back = members("back").filter((person) => !person.carried).length;
  const total = done + back + members("waiting").length;
  $("tally").parentElement.hidden = !state.readable;
  if (!$("collect").ariaBusy) $("collect").checked = state.collecting;
  setText("tally", word("tally", { done, total }));
  Object.assign($("share"), { max: total || 1, value: done });
  $("search").placeholder = word("search");
  $("prepare-all").title = word("prepareAllHelp");
  setText("hint", complaint || hint());
  $("hint").classList.toggle("urgent", Boolean(complaint));
  drawNotice();
  drawQuestions();
  drawPeople();
  drawBadges();
}

async function refresh() {
  const mine = ++polls;
  try {
    const fresh = await call("state");
    if (fresh.language !== state?.language) await loadWords();
    if (mine !== polls) return;
    if (state && JSON.stringify(fresh.badges) !== JSON.stringify(state.badges)) complaint = "";
    state = fresh;
    draw();
  } catch (error) {
    if (error instanceof Refusal) complain(error.message);
  }
}

function complain(text) {
  complaint = text;
  draw();
}

async function send(name, body) {
  $("search").focus();
  try {
    await call(name, body);
    complaint = "";
    await refresh();
  } catch (error) {
    complain(error instanceof Refusal ? error.message : word("offline"));
  }
}

function point(name) {
  cursor = name;
  complain("");
  for (const node of document.querySelectorAll("[aria-selected=true], .target")) {
    if (name !== null) node.scrollIntoView({ block: "nearest" });
  }
  $("search").focus();
}

function pick(port) {
  chosenPort = port;
  complain("");
  $("search").focus();
}

function clear() {
  $("search").value = "";
  matches = chosenPort = null;
  point(null);
}

async function search() {
  const letters = $("search").value;
  const found = letters.trim() ? await call("search", { letters }).catch(() => []) : null;
  if (letters !== $("search").value) return;
  matches = found;
  point(found?.[0] ?? null);
}

async function load() {
  await searching; // a quick Enter must not load the match for fewer letters
  const [badge, name] = [target(), cursor];
  if (name === null) return;
  if (!badge) return complain(hint());
  badge.ready = false;
  clear();
  await send("load", { port: badge.port, name });
}

function step(items, current, by) {
  const at = items.indexOf(current);
  return items.at(at < 0 ? Math.min(by, 0) : (at + by) % items.length) ?? null;
}

$("search").addEventListener("input", () => (searching = search()));
$("search").addEventListener("keydown", (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!state || event.isComposing) return;
  if (by && event.shiftKey) {
    const ports = state.badges.filter((badge) => badge.ready).map((badge) => badge.port);
    pick(step(ports, target()?.port, by));
    cards.get(chosenPort)?.node.scrollIntoView({ block: "nearest" });
  } else if (by) {
    point(step(listed().map((person) => person.name), cursor, by));
  } else if (event.key === "Enter" && !event.repeat) {
    load();
  } else {
    return;
  }
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if ($("person").open) return;
  if (event.key === "Escape") {
    (document.activeElement.closest(".question")?.querySelector(".cancel"))?.click();
    clear();
  } else if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
    if (event.target.matches("input, textarea, select")) return;
    $("search").focus();
  }
});

$("hide").onclick = () => {
  dismissed = dismissed === state.mistakes ? "" : state.mistakes;
  draw();
};
$("collect").onchange = async ({ target }) => {
  target.ariaBusy = "true"; // or a poll that is on its way would undo the tick
  await send("collect", { on: target.checked });
  target.ariaBusy = null;
};
$("prepare-all").onclick = () => send("prepare_all");
$("pull-all").onclick = () => send("pull_all");

for (;;) {
  await refresh();
  await new Promise((resume) => setTimeout(resume, POLL_MS));
}
