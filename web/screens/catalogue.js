// What there is to play.

import { html } from "../vendor/lit-html/lit-html.js";
import { icon, tinted } from "../page/icons.js";
import { openScreen } from "../page/navigation.js";
import { fetched, layout } from "./layout.js";

const TINTS = ["teal", "gold", "pink", "green", "orange", "blue", "purple", "red"];
const CREDIT = "Icons by Lorc, Delapouite and others at game-icons.net, under creativecommons.org/licenses/by/3.0";

export function particulars({ players: { min, max }, minutes }) {
  const count = min === max ? max : min ? `${min}–${max}` : `Up to ${max}`;
  return [max && `${count} ${max === 1 ? "player" : "players"}`, minutes && `${minutes} min`]
    .filter(Boolean)
    .join(" · ");
}

const listingsOf = (kind) => fetched("/games")?.games.filter((listing) => listing.kind === kind) ?? [];

export const tintOf = (listing) => tinted(TINTS[listingsOf(listing.kind).indexOf(listing) % TINTS.length]);

const tile = (listing) => html`
  <button class="tile" data-game=${listing.id} .style=${tintOf(listing)}
    @click=${() => openScreen("setup", { game: listing.id })}>
    ${icon(listing.icon)}
    <span><b>${listing.title}</b>${listing.blurb}<small>${particulars(listing)}</small></span>
  </button>
`;

export default function catalogue({ kind }) {
  const body = html`<div class="tiles">${listingsOf(kind).map(tile)}</div><small class="credit">${CREDIT}</small>`;
  return layout(kind === "game" ? "Games" : "Tools for any game", body);
}
