// For each badge and button: the physical key, whatever the layout, and its cap.
const KEYS = [
  { a: ["KeyA", "A"], b: ["KeyB", "B"], c: ["KeyC", "C"] },
  { a: ["ArrowLeft", "←"], b: ["ArrowRight", "→"], c: ["ArrowDown", "↓"] },
];
const GLASS = 512;
const GLASS_IN_A_CROWD = 256;
const FRAME_MS = 40;

const find = (selector, root = document) => root.querySelector(selector);
const clone = (id) => find(id).content.firstElementChild.cloneNode(true);
const token = find("meta[name=token]").content;
const keys = new Map();
const releases = [];
let queue = Promise.resolve();
let waiting = 0;

async function call(name, body = {}) {
  const response = await fetch(`/api/${name}`, {
    method: "POST",
    headers: { "X-Token": token },
    body: JSON.stringify(body),
    keepalive: true, // a release must arrive even from a closing tab
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function complain(message) {
  find("#problem").textContent = message;
  find("#problem").hidden = !message;
}

// One at a time, or a release could overtake its press.
function send(name, body) {
  waiting += 1;
  queue = queue
    .then(() => call(name, body))
    .catch((error) => complain(error.message))
    .finally(() => (waiting -= 1));
  return queue;
}

function makeButton(badge, name, words) {
  const holder = clone("#button");
  const button = find("button", holder);
  const [code, cap] = KEYS[badge]?.[name] ?? [];
  const move = (down) => {
    if (button.classList.contains("down") === down) return;
    button.classList.toggle("down", down);
    send("button", { badge, button: name, down });
  };
  button.textContent = name.toUpperCase();
  button.ariaLabel = `${words.button} ${name.toUpperCase()}`;
  button.onpointerdown = (event) => {
    if (event.button) return;
    button.setPointerCapture(event.pointerId);
    move(true);
  };
  button.onpointerup = button.onpointercancel = () => move(false);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onkeydown = button.onkeyup = (event) => {
    if (["Space", "Enter"].includes(event.code)) move(event.type === "keydown");
  };
  find("kbd", holder).textContent = cap;
  find("small", holder).hidden = !code;
  keys.set(code, move);
  releases.push(() => move(false));
  return holder;
}

function makeBadge(about, number, words, glass) {
  const card = clone("#badge");
  const scale = Math.max(1, Math.floor(glass / about.width));
  find("h2", card).textContent = about.name;
  find(".board", card).textContent = about.board;
  find("code", card).textContent = about.port;
  Object.assign(find("img", card), { width: about.width * scale, height: about.height * scale });
  find(".buttons", card).append(...about.buttons.map((name) => makeButton(number, name, words)));
  find(".power", card).onchange = (event) =>
    send("power", { badge: number, on: event.target.checked });
  return card;
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function paint(card, badge, words) {
  const image = find("img", card);
  const lit = badge.brightness > 0 && badge.state !== "off";
  if (image.src !== badge.picture) image.src = badge.picture;
  image.alt = badge.texts.join("\n");
  image.style.opacity = Math.min(1, 0.45 + 0.7 * badge.brightness);
  write(find(".hint", card), lit ? "" : words[badge.state]);
  write(find(".state", card), words[badge.state].split(":")[0]);
  write(find("pre", card), badge.crash);
  find("details", card).hidden = !badge.crash;
  find(".led", card).classList.toggle("on", badge.led);
  if (!waiting) find(".power", card).checked = badge.state !== "off";
}

function clockText(seconds) {
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

const { language, words, badges } = await call("about");
const crowded = document.body.classList.toggle("crowd", badges.length > KEYS.length);
const glass = crowded ? GLASS_IN_A_CROWD : GLASS;
const cards = badges.map((badge, number) => makeBadge(badge, number, words, glass));
const range = find("#range input");
find("main").append(...cards);
document.documentElement.lang = language;
document.title = `larpbadge: ${words.title}`;
for (const element of document.querySelectorAll("[data-word]")) {
  element.textContent = words[element.dataset.word];
}
for (const button of document.querySelectorAll("[data-skip]")) {
  button.onclick = async () => {
    find("#world").classList.add("busy");
    await send("skip", { seconds: Number(button.dataset.skip) });
    find("#world").classList.remove("busy");
  };
}
find("#range").hidden = badges.length < 2;
range.onchange = () => send("part", { parted: !range.checked });
onkeydown = onkeyup = (event) => {
  const down = event.type === "keydown";
  if (!keys.has(event.code) || (down && (event.ctrlKey || event.metaKey || event.altKey))) return;
  event.preventDefault();
  keys.get(event.code)(down);
};
onblur = onpagehide = () => releases.forEach((release) => release());

for (;;) {
  let state;
  try {
    state = await call("state");
  } catch {
    complain(words.gone);
    break;
  }
  state.badges.forEach((badge, number) => paint(cards[number], badge, words));
  write(find("#clock"), clockText(state.seconds));
  if (!waiting) range.checked = !state.parted;
  await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
}
