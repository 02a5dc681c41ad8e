// Several badges, each in a frame of its own. This page is the air between them, and their clock.
"use strict";

const badges = Array.from(document.querySelectorAll("iframe"), (frame) => frame.contentWindow);
const speed = document.querySelector("#speed");

function tell(listeners, message) {
  for (const badge of listeners) badge.postMessage(message, location.origin);
}

onmessage = ({ source, data }) => {
  if (badges.includes(source)) tell(badges.filter((badge) => badge !== source), data);
};
speed.reset();
speed.onchange = (event) => tell(badges, { speed: Number(event.target.value) });
