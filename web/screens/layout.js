// What the screens share.

import { html } from "../vendor/lit-html/lit-html.js";
import { request } from "../page/connection.js";
import { signButton } from "../page/icons.js";
import "../page/staging.js";
import { complain, page, redraw } from "../page/state.js";
import { tabs } from "../page/status.js";

const RETRY_MS = 3000;
const replies = new Map();

/** The reply to a GET, or undefined until it has come. */
export function fetched(path) {
  if (!replies.has(path)) {
    replies.set(path, undefined);
    request("GET", path).then(
      (reply) => {
        replies.set(path, reply);
        redraw();
      },
      (error) => {
        complain(error.message);
        setTimeout(() => {
          forget(path);
          redraw();
        }, RETRY_MS);
      },
    );
  }
  return replies.get(path);
}

export const forget = (path) => replies.delete(path);

export const listingOf = (game) => fetched("/games")?.games.find((each) => each.id === game);

/** A title with a way back, the matches in play, a body that scrolls, and buttons under the thumb. */
export const layout = (title, body, buttons) => html`
  <header>
    ${page.screen ? signButton("back", "Back", () => history.back()) : ""}
    <h1><span>${title}</span></h1>
  </header>
  ${tabs(page.frame.matches)}
  <main class="screen" tabindex="0">${body}</main>
  ${buttons ? html`<footer><div class="keys verbs">${buttons}</div></footer>` : ""}
`;
