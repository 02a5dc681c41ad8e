// The card of one badge that is plugged in.

import { button, make, number, word } from "./common.js";

const LOW_BATTERY = 50;

function battery(percent) {
  if (percent === null) return null;
  return make(
    percent < LOW_BATTERY ? "span.battery.low" : "span.battery",
    { title: word("battery") },
    make("progress", { max: 100, value: percent }),
    `${percent}%`,
  );
}

function question(badge, act) {
  const { id, text, choices } = badge.question;
  const answer = (choice) => () => act("answer", { question: id, choice });
  const buttons = choices.map((each, at) => button(each.grave ? "grave" : "main", each.label, answer(at)));
  return make(
    "div.say.warn.question",
    {},
    text,
    make("div.row", {}, ...buttons, button("cancel", word("cancel"), answer(null))),
  );
}

function outcome(badge, act) {
  if (badge.work) {
    const bar = make("progress", { value: badge.work.fraction });
    return [make("div.work", {}, `${badge.work.stage}… ${word("keepPlugged")}`, bar)];
  }
  if (badge.question) return [question(badge, act)];
  if (badge.trouble) {
    const next = badge.gone
      ? button("", word("dismiss"), () => act("dismiss"))
      : button("", word("retry"), () => act("retry"));
    return [make("div.say.bad", {}, badge.trouble, make("div.row", {}, next))];
  }
  const action = (name) => button("quiet", word(name), () => act(name));
  const [warning, remedy] = badge.warning ?? [];
  const mend = remedy && make("div.row", {}, button("main", word(remedy), () => act(remedy)));
  return [
    badge.done && make("p.say.good", {}, badge.done),
    warning && make("div.say.warn", {}, warning, mend),
    ...badge.notes.map((note) => make("p.say.warn", {}, note)),
    make("div.row.actions", {}, ...badge.actions.map(action)),
  ];
}

export function card(badge, act, choose) {
  const facts = [badge.board, badge.port].filter(Boolean).join(" · ");
  const who = make(
    "div.who",
    {},
    make("b", {}, badge.title),
    make("span", {}, badge.detail),
    make("p.facts", {}, facts),
  );
  const top = make("div.top", { onclick: choose }, number(badge.number), who, battery(badge.battery));
  return make("article.badge", {}, top, ...outcome(badge, act));
}
