// Calls to the tool. They outlast a restart of the desk, which gives the page a new token.

const meta = (name) => document.querySelector(`meta[name=${name}]`).content;
const [FORBIDDEN, CONFLICT] = [403, 409];
let token = meta("token");

export class Refusal extends Error {}

async function post(name, body) {
  const request = () =>
    fetch(`/api/${name}`, {
      method: "POST",
      headers: { "X-Token": token, "X-Game": meta("game") },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
  const answer = await request();
  if (answer.status !== FORBIDDEN) return answer;
  ({ token } = await (await fetch("/token")).json());
  return request();
}

export async function call(name, body = {}) {
  const offline = document.getElementById("offline");
  let answer;
  try {
    answer = await post(name, body);
  } finally {
    offline.hidden = Boolean(answer);
  }
  const otherGame = document.getElementById("other-game");
  otherGame.hidden = answer.status !== CONFLICT;
  if (!otherGame.hidden) throw new Refusal(otherGame.querySelector("p").textContent);
  const value = await answer.json();
  if (!answer.ok) throw new Refusal(value.error);
  return value;
}
