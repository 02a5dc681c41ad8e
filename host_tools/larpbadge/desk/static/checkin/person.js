// The dialog of one character: its badges, what was played on paper, and a new name.

import { Refusal, call } from "../calls.js";
import { button, make, word } from "./common.js";

const dialog = document.getElementById("person");
const $ = (id) => document.getElementById(id);
let name = null;

async function act(action, body) {
  try {
    await call(action, body);
    $("person-error").textContent = "";
    return true;
  } catch (error) {
    $("person-error").textContent = error instanceof Refusal ? error.message : word("offline");
    return false;
  }
}

async function actAndDraw(action, body) {
  const done = await act(action, body);
  if (done) await draw();
  return done;
}

async function draw() {
  const person = await call("person", { name });
  $("person-name").textContent = name;
  $("person-badges").replaceChildren(...person.badges.map((line) => make("p.soft", {}, line)));
  $("person-back").hidden = person.back === null;
  $("person-back").textContent = word(person.back ? "out" : "back");
  $("person-back").onclick = () => actAndDraw("hand_back", { name, back: !person.back });
  const line = ({ entry, text }) => {
    const strike = button("quiet", word("strike"), () => actAndDraw("strike", { entry }));
    return make("li", {}, make("span.grow", {}, text), strike);
  };
  $("person-paper").replaceChildren(...person.paper.map(line));
  $("person-rename").hidden = person.names.length === 0;
  $("new-name").replaceChildren(new Option("", ""), ...person.names.map((each) => new Option(each, each)));
}

export async function openPerson(chosen) {
  name = chosen;
  $("paper").reset();
  $("person-error").textContent = "";
  await draw();
  dialog.showModal();
}

$("paper").onsubmit = async (event) => {
  event.preventDefault();
  const entry = Object.fromEntries(new FormData($("paper")));
  if (await actAndDraw("write_down", { name, ...entry })) $("paper").reset();
};
$("person-rename").onsubmit = async (event) => {
  event.preventDefault();
  if (await act("rename", { old: name, name: $("new-name").value })) dialog.close();
};
dialog.onsubmit = (event) => event.stopPropagation(); // the frame would take it for its own
$("person-close").onclick = () => dialog.close();
dialog.onclose = () => $("search").focus();
