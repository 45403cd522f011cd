// All of a match that is there to be looked at, as a phone shows it.

import { html } from "../vendor/lit-html/lit-html.js";
import { draftFor } from "./draft.js";
import "./staging.js";
import { history, news, result, seats } from "./status.js";
import { drawAll } from "./widgets.js";

export function board(match) {
  const widgets = match.widgets.filter((widget) => widget.kind !== "hand");
  return html`${result(match)}${seats(match)}${news(match)}
    <div class="widgets">${drawAll(widgets, draftFor(match))}</div>
    ${history(match)}`;
}
