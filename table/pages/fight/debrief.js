// After a fight: the party's win chance round by round, and what moved it most.

import { get } from "../common/api.js";
import { dialog } from "../common/dialog.js";
import { fill, h } from "../common/dom.js";

const KINDS = { roll: "The dice", choice: "A choice", ruling: "Your ruling" };
const MOST_LABELS = 12;
const percent = (chance) => `${Math.round(100 * chance)}%`;

export async function debrief(table) {
  const content = h(".stack", h("p.muted", "Working it out…"));
  dialog("How it went", () => content, "wide");
  try {
    const { rounds, end, moments } = await get(`${table.path}/debrief`);
    fill(content,
      h("p.muted", "The party's chance to win as each round opened. A draw counts as half."),
      chart([...rounds, { round: "End", chance: end }]),
      h("h3", "What moved it most"),
      moments.length ? h("ul.stack", moments.map(moment)) : h("p.muted", "No one roll or choice moved it much."));
  } catch (error) {
    fill(content, h("p.fault", error.message));
  }
}

function chart(points) {
  const every = Math.ceil(points.length / MOST_LABELS);
  return h("ol.chances", { "aria-label": "The party's win chance by round" }, points.map(({ round, chance }, at) => {
    const column = h("i");
    column.style.height = percent(chance);
    const labelled = (points.length - 1 - at) % every === 0;
    return h(`li.${labelled ? "labelled" : ""}`, { title: `${round === "End" ? round : `Round ${round}`}: ${percent(chance)}` },
      h("b", percent(chance)), h("div", column), h("small", round));
  }));
}

const moment = ({ round, kind, text, before, after }) =>
  h(`li.moment.${after > before ? "party" : "enemies"}`,
    h("b", `${percent(before)} → ${percent(after)}`),
    h("div", h("small.muted", `Round ${round} · ${KINDS[kind]}`), h("p", text)));
