// The whole table, for someone who has not joined: a list on a phone, and a board that never scrolls on a TV.

import { html } from "../vendor/lit-html/lit-html.js";
import { draftFor } from "../page/draft.js";
import { icon } from "../page/icons.js";
import { openScreen } from "../page/navigation.js";
import { page, redraw } from "../page/state.js";
import { countdown, history, prompt, result, seats } from "../page/status.js";
import { board, drawAll } from "../page/widgets.js";
import { openAfresh } from "./layout.js";

const SMALLEST = 0.35;
const television = matchMedia("(min-width: 900px) and (min-height: 500px)");
let fitted = null;

addEventListener("resize", () => {
  fitted = null;
  redraw();
});

/** Nobody can scroll a TV, so each column shrinks until it fits. */
function fit() {
  fitted = page.frame;
  for (const column of document.querySelectorAll(".tv .column")) {
    let scale = 1;
    do column.style.setProperty("--scale", scale);
    while (column.scrollHeight > column.clientHeight + 1 && (scale *= 0.92) > SMALLEST);
  }
}

/** Only the match on the stage has room for a centrepiece. */
function spread(match, onStage) {
  const widgets = match.widgets.filter((widget) => !["fold", "hand", "peek"].includes(widget.kind));
  const area = (picture) => (picture.zoom ? Infinity : Math.min(picture.height / picture.width, 1));
  const [centrepiece] = widgets
    .filter((widget) => onStage && widget.kind === "picture")
    .sort((a, b) => area(b) - area(a));
  const draft = draftFor(match);
  return html`
    ${centrepiece ? html`<div class="centrepiece">${drawAll([centrepiece], draft)}</div>` : ""}
    <div class="column">
      <div class="stack">
        ${result(match)}${seats(match)}
        <div class="widgets">${drawAll(
          widgets.filter((widget) => widget !== centrepiece),
          draft,
        )}</div>
        ${history({ log: match.log.slice(-5) })}
      </div>
    </div>
  `;
}

const watched = (match, place) => html`
  <article class="watched" data-match=${match.id} data-beat=${match.beat}>
    <div class="title"><h2>${icon(match.icon)}${match.title}</h2>${prompt(match)}</div>
    ${
      television.matches
        ? html`<div class="board">${spread(match, place === 0)}</div>`
        : html`<div class="board stack">${board(match)}</div>`
    }
    ${countdown(match)}
  </article>
`;

const idle = (players) => html`
  <div class="welcome">
    <img src="/static/favicon.svg" alt="" />
    <h2>${players.length ? "Choosing a game" : "Pull up a chair"}</h2>
    <p class="quiet">Scan the code on the box to join.</p>
    <ul class="seats">${players.map((player) => html`<li>${player.name}</li>`)}</ul>
  </div>
`;

export default function watch() {
  const { players } = page.frame;
  const matches = [...page.frame.matches].sort((a, b) => (b.kind === "game") - (a.kind === "game"));
  if (television.matches && fitted !== page.frame) queueMicrotask(fit);
  return html`
    <header class="watching">
      <h1>Table Companion</h1>
      <button class="plain" @click=${() => openAfresh("record")}>Record</button>
      <button class="main" @click=${() => openScreen("join")}>Join</button>
    </header>
    <main class=${television.matches ? "tv" : "screen"} tabindex="0"
      .style=${`--others:${Math.max(1, matches.length - 1)}`}>
      ${matches.length ? matches.map(watched) : idle(players)}
    </main>
  `;
}
