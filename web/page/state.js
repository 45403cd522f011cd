// What the page knows, and the one way to draw it again.

export const page = {
  frame: null,
  frameTime: 0, // by performance.now(): a phone's wall clock may be wrong, or jump
  online: true,
  shown: null, // the id of the match in front
  screen: null, // {name, props} of what covers it
  trouble: "",
};

let draw;
let queued = false;
let troubleTimer;

export function drawWith(drawing) {
  draw = drawing;
}

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    draw();
  });
}

export function change(object, changes) {
  Object.assign(object, changes);
  redraw();
}

export function complain(trouble) {
  clearTimeout(troubleTimer);
  troubleTimer = setTimeout(() => change(page, { trouble: "" }), 7000);
  change(page, { trouble });
}

export const awaitsYou = (match) => match.waiting_for.includes(page.frame.you);
