// What is particular to this fight, and how its win chance is worked out.

import { dialog } from "../common/dialog.js";
import { h } from "../common/dom.js";

const section = (title, lines) => lines.length > 0 && h("section.facts", h("h3", title), h("ul", lines.map((line) => h("li", line))));

export function briefing(table) {
  const { place, description, house_rules, not_simulated, goals, arrivals, ground } = table.view.briefing;
  const rules = house_rules.map(({ meaning, value, usual }) => [`${meaning}: `, h("b", value), h("span.muted", ` (usually ${usual})`)]);
  dialog(table.view.title, () => [
    description && h("p.muted", description),
    section("Goals", goals),
    section("Still to come", arrivals),
    section(place ?? "The field", ground ? [ground] : []),
    section("House rules", rules.length ? rules : ["None: the rules are as written."]),
    section("Not simulated, so yours to rule on", not_simulated),
  ]);
}

export function explainMeter({ text, method, differences }) {
  dialog(`The party's win chance: ${text}`, () => [
    h("p", method),
    section("Beside set-up's figure", differences),
  ]);
}
