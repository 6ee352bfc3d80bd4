// Fights that are over, and whose results the party has not had.

import { h } from "../common/dom.js";

export const waitingResults = (campaign) =>
  campaign.about.games.filter((game) => game.waiting).slice(0, 3).map((game) =>
    h(".banner", h("p.grow", h("b", game.title), " is over, but the party has not had its results yet."),
      h("a.button.compact", { href: `#game/${game.id}` }, "See the results")));
