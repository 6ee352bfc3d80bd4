// How hard the encounter being set up is.

import { post } from "../common/api.js";
import { bar, fill, h, pause } from "../common/dom.js";

export function difficultyPanel() {
  const body = h(".stack", { "aria-live": "polite" });
  let latest = 0;

  async function judge(encounter) {
    const mine = ++latest;
    body.classList.toggle("stale", Boolean(encounter));
    if (!encounter) return fill(body, h("p.muted", "Put somebody on each side to see how hard this is."));
    if (!body.querySelector(".verdict")) fill(body, h("p.muted", "Playing it out…"));
    await pause(200); // several quick changes are judged once
    if (mine !== latest) return;
    const content = await post("difficulty", { encounter }).then(verdict, (error) => h("p.fault", error.message));
    if (mine === latest) fill(body, content).classList.remove("stale");
  }

  return { judge, element: h("section.panel.stack", { "aria-label": "Difficulty" }, h("h2", "Difficulty"), body) };
}

const verdict = ({ label, rank, summary, rows, fights }) => [
  h(".row.spread", h("strong.verdict", label), rank && h("span.chip", `Threat rank ${rank}`)),
  rows.map(({ play, chance, text }) =>
    h("div", h(".row.spread.small", h("span", play), h("b", `wins ${text}`)), bar(chance, "chance"))),
  h("p.small", summary),
  h("p.muted.small", `From ${fights.toLocaleString()} trial fights for each kind of play.`),
];
