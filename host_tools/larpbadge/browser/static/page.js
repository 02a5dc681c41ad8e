// The page of one badge. FIRMWARE and GAME come from the scripts that site.py writes.
"use strict";

const FRAME_MS = 10;
const LONGEST_FRAME_MS = 100; // or a stalled page would turn a tap into a hold
const KEYS = { KeyA: "a", ArrowLeft: "a", KeyB: "b", ArrowRight: "b" };

const find = (selector) => document.querySelector(selector);
const asked = new URLSearchParams(location.search);
const chosen = GAME.badges[asked.get("badge")] ? Number(asked.get("badge")) : 0;
const inCrowd = asked.has("crowd");
let speed = 1;

function showProblem(selector, details) {
  find(selector).hidden = false;
  find(`${selector} pre`).textContent = details;
}

function showBacklight(level) {
  find("canvas").style.opacity = level ? Math.min(1, 0.45 + 0.7 * level) : 0;
  find("#dark").hidden = level > 0;
}

function send(sender, frame) {
  if (inCrowd) parent.postMessage({ sender, frame }, location.origin);
}

function connectButtons(badge) {
  const move = (name, down) => {
    const button = find(`[data-button=${name}]`);
    if (button.classList.contains("down") === down) return;
    button.classList.toggle("down", down);
    badge.button(name, down);
  };
  for (const button of document.querySelectorAll("[data-button]")) {
    const name = button.dataset.button;
    button.disabled = false;
    button.onpointerdown = (event) => {
      if (event.button) return;
      button.setPointerCapture(event.pointerId);
      move(name, true);
    };
    button.onpointerup = button.onpointercancel = () => move(name, false);
    button.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
    button.onkeydown = button.onkeyup = (event) => {
      if (["Space", "Enter"].includes(event.code)) move(name, event.type === "keydown");
    };
  }
  onkeydown = onkeyup = (event) => {
    const down = event.type === "keydown";
    const forAnother = event.ctrlKey || event.metaKey || event.altKey || event.target.form;
    if (!KEYS[event.code] || (down && forAnother)) return;
    event.preventDefault();
    move(KEYS[event.code], down);
  };
  onblur = () => ["a", "b"].forEach((name) => move(name, false));
}

function connectCrowd(badge) {
  onmessage = ({ source, data }) => {
    if (source !== parent) return;
    if (data.speed) speed = data.speed;
    else badge.hear(data.sender, data.frame);
  };
}

function keepRunning(badge) {
  const canvas = find("canvas");
  let last = performance.now();
  const timer = setInterval(() => {
    const elapsed = Math.floor(performance.now() - last);
    last += elapsed;
    try {
      badge.run(Math.min(elapsed, LONGEST_FRAME_MS), speed);
      const texts = badge.texts();
      if (texts !== null) canvas.setAttribute("aria-label", texts);
    } catch (error) {
      clearInterval(timer);
      showProblem("#crash", error.message);
    }
  }, FRAME_MS);
}

async function start() {
  document.body.classList.toggle("in-crowd", inCrowd);
  find("#badge").value = chosen;
  find("#badge").onchange = (event) => event.target.form.submit();
  find("#speed").reset(); // a reloaded page would show the last speed
  find("#speed").onchange = (event) => (speed = Number(event.target.value));
  const crash = (traceback) => showProblem("#crash", traceback);
  const listener = { backlight: showBacklight, send, crash };
  const badge = await startBadge(FIRMWARE, GAME.badges[chosen], find("canvas"), listener);
  connectButtons(badge);
  if (inCrowd) connectCrowd(badge);
  keepRunning(badge);
  globalThis.badge = badge; // for a developer's console
}

start()
  .catch((error) => showProblem("#unsupported", error.message))
  .finally(() => (find("#loading").hidden = true));
