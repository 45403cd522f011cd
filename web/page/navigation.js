// Which match or screen is in front. A screen is a module in screens/ whose default export draws its props.

import { awaitsYou, change, page, redraw } from "./state.js";

const screens = new Map();
let failures = 0;

export function openScreen(name, props = {}) {
  history.pushState({ name, props }, "");
  change(page, { screen: history.state });
}

export function showMatch(id) {
  history.replaceState(null, "");
  change(page, { shown: id, screen: null });
}

addEventListener("popstate", () => change(page, { screen: history.state }));

/** Draws nothing until the screen's module and styles have come. */
export function screen(name, props = {}) {
  if (!screens.has(name) && page.online) load(name);
  return screens.get(name)?.(props);
}

async function load(name) {
  screens.set(name, null);
  try {
    // A browser remembers that an import failed, so another try needs another address.
    const [module] = await Promise.all([import(`../screens/${name}.js${failures ? `?${failures}` : ""}`), styled()]);
    screens.set(name, module.default);
    redraw();
  } catch {
    failures++;
    styles = null;
    setTimeout(() => screens.delete(name) && redraw(), 1000);
  }
}

let styles;
const styled = () =>
  (styles ??= new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: "/static/styles/screens.css", onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  }));

/** A match comes to the front when it starts, or begins to wait for you while the one in front does not. */
export function followPlay(before) {
  const { matches, you } = page.frame;
  const front = matches.find((match) => match.id === page.shown);
  if (!front) {
    page.shown = (matches.findLast(awaitsYou) ?? matches.at(-1))?.id;
  }
  for (const match of before ? matches : []) {
    const earlier = before.matches.find((each) => each.id === match.id);
    const called = awaitsYou(match) && !earlier?.waiting_for.includes(you);
    const free = !front || !awaitsYou(front);
    if (earlier ? called && free : free || called) page.shown = match.id;
    if (!earlier && match.seats.includes(you) && !document.activeElement.matches("input, textarea")) {
      showMatch(page.shown);
    }
  }
}
