// The fight, on a player's page.

import { SIDES, bar, fill, h } from "../common/dom.js";
import { chip, fighterCard, orderStrip, showWhoActs, standingFirst } from "../fight/cards.js";
import { logLines, logPanel } from "../fight/log.js";
import { decisionPanel } from "./decision.js";

export function fightTab(link) {
  const [strip, notes, sides, element] = [h(".strip"), h(".row.notes"), h(".sides"), h(".stack")];
  const [glance, decision, log] = [h("ul.glance", { "aria-hidden": "true" }), decisionPanel(link), logPanel()];

  function draw(fight) {
    if (!fight) return fill(element, h("p.empty", "No fight is open to you now. It will show here when your GM starts one."));
    if (!strip.isConnected) fill(element, strip, glance, notes, decision.element, log.element, sides);
    fill(strip, h("b.round", `Round ${fight.round}`), orderStrip(fight.order));
    fill(notes, fight.notes.map((text) => chip({ kind: "note", text })));
    showWhoActs(strip);
    fill(glance, fight.fighters.filter(({ side }) => side === "party").map(atAGlance));
    decision.draw(fight);
    log.show(logLines(fight.log));
    const note = ({ id }) => {
      const own = fight.characters.find((one) => one.id === id);
      return own && { kind: "notable", text: own.orders && !fight.is_over ? "Yours, with orders" : "Yours" };
    };
    const card = (one) => fighterCard({ ...one, marks: [note(one), ...one.marks].filter(Boolean) });
    fill(sides, SIDES.toReversed().map(([side, title]) =>
      h(`section.stack.${side}`, { "aria-label": title },
        h("h2.side-name", title),
        h("ul.cards", standingFirst(fight.fighters).filter((one) => one.side === side).map(card)))));
  }
  return { element, draw };
}

/** The cards are a screen further down, and a healer must see who needs help. */
function atAGlance({ name, standing, hp, max_hp, health }) {
  const share = standing ? hp / max_hp : 0;
  return h(`li.${standing ? "" : "fault"}`, h("span", name), h("b", standing ? hp : health), bar(share, share > 0.5 ? "good" : share > 0.25 ? "warn" : "bad"));
}
