// Talks to the box: commands out, frames in.

import { change, complain, page } from "./state.js";

// The box says something every five seconds.
const SILENCE_MS = 12000;
const RETRY_MS = 1000;
const ANSWER_MS = 5000;

let receive;
let stream;
let timer;

/** Answers with the reply, or throws an error with the box's `code` and `message`. */
export async function request(method, path, body) {
  let response, content;
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    response = await fetch(`/api/v1${path}`, { method, signal, ...(body instanceof File ? { body } : json) });
    content = await response.json();
  } catch {
    throw { code: "offline", message: "The box did not answer. Check the Wi-Fi, then try again." };
  }
  if (!response.ok) throw content.error;
  return content;
}

/** As `request`, but a refusal is shown to the player and the answer is null. */
export async function command(method, path, body) {
  const before = page.frame;
  // Only a request with a key is safe to send twice.
  for (let tries = body?.key ? 3 : 1; ; tries--) {
    try {
      const reply = await request(method, path, body);
      // If the stream has spoken meanwhile, it may be ahead of this reply.
      if (reply.matches && page.frame === before) receive(reply);
      change(page, { trouble: "" });
      return reply;
    } catch (error) {
      if (error.code === "offline" && tries > 1) continue;
      if (error.code === "offline") reconnect();
      complain(error.message);
      return null;
    }
  }
}

export function follow(receiver) {
  receive = receiver;
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
  // The box may be reachable all the same.
  addEventListener("offline", reconnect);
  reconnect();
}

/** A hidden page keeps no stream, because a browser allows only six connections to a host. */
export async function reconnect() {
  stream?.abort();
  clearTimeout(timer);
  if (document.hidden) return;
  const mine = (stream = new AbortController());
  const lose = () => {
    if (mine.signal.aborted) return;
    mine.abort();
    clearTimeout(timer);
    timer = setTimeout(reconnect, RETRY_MS);
    change(page, { online: false });
  };
  timer = setTimeout(lose, ANSWER_MS);
  for await (const event of eventsUntil(mine.signal)) {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE_MS);
    page.online = true;
    if (event.startsWith("data:")) receive(JSON.parse(event.slice(5)));
  }
  lose();
}

// Not EventSource, which hides the heartbeat and so cannot tell a quiet table from a dead link.
async function* eventsUntil(signal) {
  try {
    const response = await fetch("/api/v1/events", { signal });
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk; !(chunk = await reader.read()).done;) {
      const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unfinished = events.pop();
      yield* events;
    }
  } catch {
    // However a stream ends, the cure is to open another.
  }
}
