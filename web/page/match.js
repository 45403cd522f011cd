// One match on a phone, and the way to the others.

import { html } from "../vendor/lit-html/lit-html.js";
import { timeText } from "./clocks.js";
import { dock } from "./dock.js";
import { draftFor } from "./draft.js";
import { icon, signButton } from "./icons.js";
import { openScreen, showMatch } from "./navigation.js";
import { awaitsYou, change, page } from "./state.js";
import { countdown, history, news, result, seats } from "./status.js";
import { drawAll } from "./widgets.js";

export function board(match) {
  const widgets = match.widgets.filter((widget) => widget.kind !== "hand");
  return html`${result(match)}${seats(match)}${news(match)}
    <div class="widgets">${drawAll(widgets, draftFor(match))}</div>
    ${history(match)}`;
}

function tab(match) {
  const running = match.widgets.flatMap((widget) => (widget.kind === "clocks" ? widget.items : [])).filter((clock) => clock.rate);
  const clock = running.find((each) => each.rate < 0) ?? running[0];
  return html`
    <button class=${awaitsYou(match) ? "awaited" : ""} data-tab=${match.id} @click=${() => showMatch(match.id)}>
      ${icon(match.icon)}
      <span>${clock ? html`${clock.label || match.title} <b>${timeText(clock)}</b>` : match.title}</span>
      ${awaitsYou(match) ? html`<small>Your go</small>` : ""}
    </button>
  `;
}

export const tabs = (matches) => (matches.length ? html`<nav class="tabs" aria-label="On the table">${matches.map(tab)}</nav>` : "");

export function play(match) {
  const draft = draftFor(match);
  return html`
    <header>
      ${signButton("menu", "The table", () => openScreen("lobby"))}
      <h1>${icon(match.icon)}<span>${match.title}</span></h1>
      ${signButton("more", "Undo, rules and more", () => change(draft, { more: !draft.more, opened: null }))}
    </header>
    ${tabs(page.frame.matches.filter((other) => other !== match))}
    <main class="play" data-match=${match.id} data-beat=${match.beat}>
      ${dock(draft)}
      <section class="board stack" aria-label="The board" tabindex="0">${board(match)}</section>
      ${countdown(match)}
    </main>
  `;
}
