// The decision, under the thumb: the prompt, the offers and the hand.

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { asked, entryIn, optionFor } from "./answers.js";
import { cardRow, cardWords, closeUp, picksOf } from "./cards.js";
import { hasNumberKeys, labelled, numberKeys, optionKeys } from "./fields.js";
import { signButton } from "./icons.js";
import { openScreen } from "./navigation.js";
import { prompt } from "./status.js";
import { awaitsYou } from "./state.js";

const MOST_UNFOLDED = 4;
const MOST_STACKED = 4;

/** A real die is entered so often that its number takes one tap, and no verb after it. */
const isRoll = ({ id, go, fields }, draft) =>
  (go || id === draft.opened) && fields.length === 1 && hasNumberKeys(fields[0]);

/** The second half of a double tap must not answer the next decision. */
const isStray = (event, offer, draft) => event.detail === 2 && !offer.repeats && !Object.keys(draft.entries).length;

function roll(field, offer, draft) {
  const enter = (value, event) => {
    if (draft.sending || isStray(event, offer, draft)) return;
    draft.entries[field.name] = value;
    draft.send(offer);
  };
  const keys = numberKeys(field, null, enter);
  return html`
    <fieldset aria-busy=${draft.sending === offer.id}><legend>${offer.label}: ${field.label}</legend>${keys}</fieldset>
  `;
}

function input(field, offer, draft) {
  if (isRoll(offer, draft)) return roll(field, offer, draft);
  if (!field.options) return labelled(field, draft.entries);
  const { widgets } = draft.match;
  const rows = widgets.filter((widget) => widget.field === field.name);
  const onCards = rows.flatMap((row) => picksOf(row.cards)).map((pick) => optionFor(field, pick));
  const rest = field.options.filter((option) => !onCards.includes(option));
  const plainHand = field.kind === "one" && offer.fields.length === 1 && rows.every((row) => row.kind === "hand");
  if (!rest.length) return plainHand ? "" : labelled(field, draft.entries, "");

  const cards = rest.filter((option) => option.face).map(({ face, value }) => ({ ...face, value }));
  const plain = rest.filter((option) => !option.face);
  const spotted = widgets.some((widget) => widget.spots?.some((spot) => spot.field === field.name));
  // After the verb, the only thing to choose completes the move.
  const last = draft.opened && offer.fields.length === 1 && field.kind === "one";
  const keys = optionKeys(field, plain, draft.entries, last ? () => draft.send(offer) : null);
  const folded = spotted && plain.length > MOST_UNFOLDED;
  return labelled(field, draft.entries, [
    cards.length ? cardRow({ cards, field: field.name, small: true }, draft) : "",
    folded ? html`<details><summary>Tap the picture, or choose from a list</summary>${keys}</details>` : keys,
  ]);
}

/** What a verb would act on, in words. */
function objects(offer, draft) {
  const labels = (field) => entryIn(draft.entries, field).map((pick) => optionFor(field, pick)?.label);
  return offer.fields
    .filter((field) => field.options)
    .flatMap(labels)
    .filter(Boolean)
    .join(", ");
}

function verb(offer, draft) {
  const ready = draft.isReady(offer);
  const isForm = offer === draft.form;
  const alone = offer.kind === "move" && draft.offers.filter((each) => each.kind === "move").length === 1;
  const obvious = (offer.go || alone || offer.id === "rematch") && !draft.offers.some((each) => draft.fit(each));
  const main = isForm || obvious || draft.fit(offer) === "takes";
  const inCloseUp = draft.reading && offer.fields[0]?.kind === "one";
  const detail = [ready && !inCloseUp && objects(offer, draft), offer.detail].filter(Boolean).join(" · ");
  const tap = (event) => {
    event.preventDefault();
    if (!isStray(event, offer, draft)) draft.take(offer);
  };
  return html`
    <button type=${isForm ? "submit" : "button"} class=${main ? "main" : ""} data-offer=${offer.id}
      ?disabled=${isForm && !ready} aria-expanded=${ready || isForm ? nothing : false}
      aria-busy=${draft.sending === offer.id} @click=${tap}>
      <span>${offer.label}${ready || isForm ? "" : "…"}${detail && html`<small>${detail}</small>`}</span>
    </button>
  `;
}

function verbs(offers, draft) {
  const groupOf = (offer) => (offer === draft.form ? undefined : offer.group);
  const groups = [...new Set(offers.map(groupOf))];
  return groups.map((group) => {
    const members = offers.filter((offer) => groupOf(offer) === group);
    const keys = members.map((offer) => verb(offer, draft));
    const isSmall = members.length === 1 || (members.length === 2 && members.every(({ label }) => label.length < 4));
    const abreast = isSmall && groups.length > MOST_STACKED ? "abreast" : "";
    if (!group) return html`<div class="keys verbs">${keys}</div>`;
    return html`
      <div class="group ${abreast}" role="group" aria-label=${group}>
        <span>${group}</span><div class="keys">${keys}</div>
      </div>
    `;
  });
}

function choices(draft) {
  const { form, match } = draft;
  const opened = form && form.id === draft.opened;
  const others = opened ? [] : draft.offers.filter((offer) => offer !== form && draft.fit(offer) !== "refuses");
  return html`
    <form class="choices" data-form=${form?.id} @submit=${(event) => event.preventDefault()}>
      ${form ? asked(form.fields, draft.entries).map((field) => input(field, form, draft)) : ""}
      ${verbs(form && !isRoll(form, draft) ? [form, ...others] : others, draft)}
      ${
        draft.more && !opened
          ? html`<button type="button" @click=${() => openScreen("rules", { game: match.game })}>Rules</button>`
          : ""
      }
    </form>
  `;
}

/** The card last tapped, for as long as it is in the dock. */
function reading(draft) {
  const faces = draft.form?.fields.flatMap((field) => field.options ?? []).map((option) => option.face) ?? [];
  const cards = [...draft.match.widgets.flatMap((widget) => widget.cards ?? []), ...faces];
  const card = draft.reading && cards.find((each) => each && cardWords(each) === draft.reading);
  return card ? closeUp(card) : "";
}

const hand = (row, draft) =>
  html`<div class="hand">${cardRow({ ...row, small: true }, draft)}<small>${row.title}</small></div>`;

export function dock(draft) {
  const { match, form, more } = draft;
  const opened = form && form.id === draft.opened;
  const hands = more && !opened ? [] : match.widgets.filter((widget) => widget.kind === "hand" && widget.cards.length);
  return html`
    <section class="dock ${match.kind} ${awaitsYou(match) ? "yours" : ""}" aria-label="Your move">
      <div class="lead">
        ${opened || more ? html`<p class="prompt">${opened ? form.label : match.title}</p>` : prompt(match)}
        ${opened || more ? signButton("close", "Cancel", () => draft.clear()) : ""}
      </div>
      ${reading(draft)}
      ${choices(draft)}
      ${hands.map((row) => hand(row, draft))}
    </section>
  `;
}
