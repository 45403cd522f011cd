// A frame gives times as of its arrival. These move them on, and redraw when a figure is due to change.

import { html } from "../vendor/lit-html/lit-html.js";
import { page, redraw } from "./state.js";

let timer;
let due = 0;

export function reading(ms, rate = -1) {
  const now = performance.now();
  const moved = Math.max(0, ms + rate * (now - page.frameTime));
  if (rate > 0 || (rate && moved)) {
    const wait = (rate > 0 ? 1000 - (moved % 1000) : moved % 1000) + 5;
    if (!due || now + wait < due) {
      due = now + wait;
      clearTimeout(timer);
      timer = setTimeout(wake, wait);
    }
  }
  return moved;
}

function wake() {
  due = 0;
  redraw();
}

/** Time left rounds up, so that 0:00 means that it is over. */
export function timeText({ ms, rate = 0 }) {
  const seconds = (rate > 0 ? Math.floor : Math.ceil)(reading(ms, rate) / 1000);
  const two = (figure) => String(figure % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

export const bar = (part) => html`<span class="bar" .style=${`--part:${Math.max(0, Math.min(1, part))}`}></span>`;

// In an hourglass both clocks move, and the one that gains is the waiting player's.
const isActive = ({ rate, tone, of }) => tone === "headline" || rate < 0 || (rate > 0 && !of);

export const clocks = ({ items }) => html`
  <div class="clocks">
    ${items.map(
      (clock) => html`
        <div class="clock panel ${clock.tone} ${isActive(clock) ? "active" : ""}">
          <span>${clock.label}</span>
          <b role="timer">${timeText(clock)}</b>
          ${clock.of ? bar(reading(clock.ms, clock.rate ?? 0) / clock.of) : ""}
          <small>${clock.detail}</small>
        </div>
      `,
    )}
  </div>
`;
