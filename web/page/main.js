import { html, render } from "../vendor/lit-html/lit-html.js";
import { follow } from "./connection.js";
import { play } from "./match.js";
import { followPlay, screen } from "./navigation.js";
import { stage } from "./staging.js";
import { change, drawWith, page } from "./state.js";

const root = document.getElementById("page");

function front() {
  const { you, matches } = page.frame;
  if (!you) return screen(page.screen?.name === "join" || location.pathname !== "/" ? "join" : "watch");
  if (page.screen) return screen(page.screen.name, page.screen.props);
  const match = matches.find((each) => each.id === page.shown);
  return match ? play(match) : screen("lobby");
}

function draw() {
  root.classList.toggle("offline", !page.online);
  render(
    html`
      <div role="alert">
        ${page.online ? "" : html`<p class="banner">Offline. Looking for the box…</p>`}
        ${page.trouble && html`<p class="banner trouble" @click=${() => change(page, { trouble: "" })}>${page.trouble}</p>`}
      </div>
      ${page.frame && front()}
    `,
    root,
  );
  stage();
}

function receive(frame) {
  const before = page.frame;
  change(page, { frame, frameTime: performance.now() });
  if (frame.you && frame.you !== before?.you) {
    history.replaceState(null, "", "/");
    page.screen = null;
  }
  followPlay(before);
}

drawWith(draw);
follow(receive);
