// Which match or screen is in front.
// A screen is a module in screens/, fetched when first wanted, whose default export draws its props.

import { request } from "./connection.js";
import { awaitsYou, change, page, redraw } from "./state.js";

const screens = new Map();
const sheets = new Map();

export function openScreen(name, props = {}) {
  history.pushState({ name, props, you: page.frame.you }, "");
  change(page, { screen: history.state });
}

export function showMatch(id) {
  history.replaceState(null, "");
  change(page, { shown: id, screen: null });
}

// Back must not lead a player to the joining screen, nor someone who has left to the lobby.
addEventListener("popstate", ({ state }) => change(page, { screen: state?.you === page.frame?.you ? state : null }));

/** Draws nothing until the screen has come. */
export function drawScreen(name, props = {}) {
  if (!screens.has(name) && page.online) load(name);
  return screens.get(name)?.(props);
}

function sheet(name) {
  const fetch = (onload, onerror) => {
    const link = { rel: "stylesheet", href: `/static/styles/${name}.css`, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  };
  if (!sheets.has(name)) sheets.set(name, new Promise(fetch));
  return sheets.get(name);
}

async function load(name) {
  screens.set(name, null);
  const styles = { match: [], tv: ["screens", "tv"] }[name] ?? ["screens"];
  try {
    const [module] = await Promise.all([import(`../screens/${name}.js`), ...styles.map(sheet)]);
    screens.set(name, module.default);
    redraw();
  } catch (error) {
    // A browser remembers that an import failed until the page is loaded again.
    setInterval(() => request("GET", "/frame").then(() => location.reload(), redraw), 2000);
    throw error;
  }
}

/** A match comes to the front when it starts, or begins to wait for you while the one in front does not. */
export function followPlay(before) {
  const { matches, you } = page.frame;
  const front = matches.find((match) => match.id === page.shown);
  if (!front) page.shown = (matches.findLast(awaitsYou) ?? matches.at(-1))?.id;
  const typing = document.activeElement.matches("input, textarea");
  for (const match of before && !typing ? matches : []) {
    const earlier = before.matches.find((each) => each.id === match.id);
    const called = awaitsYou(match) && !earlier?.waiting_for.includes(you);
    const free = !front || !awaitsYou(front);
    if (earlier ? called && free : called || free) page.shown = match.id;
    if (!earlier && match.seats.includes(you)) showMatch(page.shown);
  }
}
