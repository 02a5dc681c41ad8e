// The check-in view's words, and the one way to make an element: text is never parsed as HTML.

import { call } from "../calls.js";

let words = {};

export async function loadWords() {
  words = await call("words");
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.dataset.word);
  }
}

export function word(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function make(kind, properties, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(kind, label, action) {
  const onclick = (event) => {
    event.stopPropagation();
    action();
  };
  return make(kind ? `button.${kind}` : "button", { onclick }, label);
}

export function number(value) {
  return value ? make("span.number", {}, String(value)) : make("span.number.none", {});
}
