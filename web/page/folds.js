// Which of a match's folds are open. Frames leave out what is in them, so that is fetched while one is.

import { request } from "./connection.js";
import { change } from "./state.js";

const RETRY_MS = 2000;
const byMatch = new Map();

export function foldsOf(match) {
  if (!byMatch.has(match.id)) byMatch.set(match.id, new Folds());
  return Object.assign(byMatch.get(match.id), { match });
}

// A count in a title may change.
const nameOf = (fold) => fold?.title.replace(/\d+/g, "");

class Folds {
  open = {};
  // They stay up until the next have come.
  whole = [];

  isOpen(fold) {
    return this.open[nameOf(fold)];
  }

  toggle(fold, open) {
    change(this.open, { [nameOf(fold)]: open });
  }

  inside(fold) {
    if (!this.isOpen(fold)) return [];
    if (fold.widgets) return fold.widgets;
    this.refresh();
    const whole = this.whole[this.match.widgets.filter(({ kind }) => kind === "fold").indexOf(fold)];
    return nameOf(whole) === nameOf(fold) ? whole.widgets : [];
  }

  async refresh() {
    const { match } = this;
    if (this.askedAt === match) return;
    this.askedAt = match;
    try {
      const { folds } = await request("GET", `/matches/${match.id}/folds`);
      if (this.askedAt === match) change(this, { whole: folds });
    } catch {
      setTimeout(() => change(this, { askedAt: null }), RETRY_MS);
    }
  }
}
