// Calls to the tool, its words, and the one way to make an element: text is never parsed as HTML.

const token = document.querySelector("meta[name=token]").content;
let words = {};

export class Refusal extends Error {}

export async function call(name, body = {}) {
  const answer = await fetch(`/api/${name}`, {
    method: "POST",
    headers: { "X-Token": token },
    body: JSON.stringify(body),
  });
  const value = await answer.json();
  if (answer.status === 403) throw new Error("this page belongs to an earlier run");
  if (!answer.ok) throw new Refusal(value.error);
  return value;
}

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
