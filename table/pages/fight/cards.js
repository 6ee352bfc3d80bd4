// Combatants and the order of play, as both the GM and the players see them.

import { bar, h } from "../common/dom.js";

const PLACES = { done: "has acted", now: "is acting", next: "is still to act", later: "joins in next round" };

export const orderStrip = (order) =>
  h("ol.order", { "aria-label": "Turn order", tabIndex: 0 }, order.map(({ name, side, place }) =>
    h(`li.${side}.${place}`, { title: `${name} ${PLACES[place]}`, "aria-current": place === "now" ? "step" : null },
      name, place === "later" && h("small", " next round"))));

/** On a phone the order is one row that scrolls sideways. */
export function showWhoActs(strip) {
  const [order, now] = [strip.querySelector(".order"), strip.querySelector(".now")];
  if (now) order.scrollLeft = now.offsetLeft - order.clientWidth / 4;
}

export const chip = ({ kind, text, about }) => h(`span.chip.${kind}`, { title: about || null }, text);

export const standingFirst = (fighters) => fighters.toSorted((a, b) => b.standing - a.standing);

export function fighterCard(one, tool, footnote) {
  const exact = one.max_hp && one.standing;
  const share = one.hp / one.max_hp;
  return h(`li.card.${one.acting ? "acting" : ""}.${one.standing ? "" : "out"}`,
    h(".row.spread.tight",
      h("h3", one.name),
      h("span.health", exact ? [h("b", one.hp), `/${one.max_hp} ${one.unit}`] : one.health)),
    exact && bar(share, share > 0.5 ? "good" : share > 0.25 ? "warn" : "bad"),
    (one.marks.length > 0 || tool) && h(".row.marks",
      one.marks.map(chip),
      one.standing && footnote && h("span.footnote", footnote),
      tool));
}
