// How hard the encounter being set up is, and changing that.

import { post } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { bar, button, check, field, fill, h, number, pause, toast } from "../common/dom.js";
import { engineReady } from "./engine.js";

const LEVERS = [["count", "How many there are"], ["level", "How strong they are"], ["dial", "How well they play"]];

const MOST_FIGHTS = 1000;
const PATIENCE = 5000; // milliseconds that a finer figure may take, for another to be asked for

export function difficultyPanel(setup, leaving) {
  const body = h(".stack", { "aria-live": "polite" });
  const again = h("span.small.muted", { hidden: true }, "Playing it out again…");
  const tune = button("Make it 75% winnable…", () => (judging.abort(), tuner(setup).addEventListener("close", judge)), "", { hidden: true });
  let judging = new AbortController();
  let engine;
  leaving.addEventListener("abort", () => judging.abort());

  /** A rough figure comes at once, and finer ones follow until the encounter changes. */
  async function judge() {
    judging.abort();
    const { signal } = (judging = new AbortController());
    const markStale = (stale) => (body.classList.toggle("stale", stale), (again.hidden = !stale));
    const show = (content) => signal.aborted || (fill(body, content), markStale(false));
    const { ready, fault } = setup.review;
    markStale(Boolean(body.querySelector(".verdict")));
    tune.hidden ||= !ready;
    try {
      await (engine ??= engineReady(setup.campaign.about.ruleset, body, leaving));
      if (!ready) return show(h("p.muted", fault ? "This shows once the encounter is mended." : "Put somebody on each side to see how hard this is."));
      if (!body.querySelector(".verdict")) show(h("p.muted", "Playing it out…"));
      await pause(200); // several quick changes are judged once
      for (let fights, more = true; more; ) {
        const started = Date.now();
        const found = await post("difficulty", setup.request({ fights }), signal);
        more = found.fights < MOST_FIGHTS && (!fights || Date.now() - started < PATIENCE);
        fights = Math.min(MOST_FIGHTS, Math.max(50, 4 * found.fights));
        show(verdict(found));
        tune.hidden = false;
      }
    } catch (error) {
      if (!signal.aborted) engine = undefined;
      show(h("p.fault", error.message));
    }
  }

  return { judge, element: h("section.panel.stack", { "aria-label": "Difficulty" }, h(".row.spread", h("h2", "Difficulty"), again), body, tune) };
}

const verdict = ({ label, rank, summary, rows, fights, likely }) => [
  h(".row.spread", h("strong.verdict", label), rank && h("span.chip", `Threat rank ${rank}`)),
  rows.map(({ play, chance, text }) =>
    h("div", h(".row.spread.small", h("span", play), h("b", `wins ${text}`)), bar(chance, "chance"))),
  h("p.small", summary),
  h("p.muted.small", `From ${fights.toLocaleString()} trial fights of each kind. Average play is likely to win ${likely}, and the fight's meter starts from it.`),
];

function tuner(setup) {
  const target = number(75, { min: 1, max: 99, required: true });
  const levers = LEVERS.map(([, label]) => check(label, true));
  const names = [...new Set(setup.review.enemies.map(({ name }) => name))];
  const kept = names.map((name) => check(name, false));
  const ticked = (boxes, values) => values.filter((_, at) => boxes[at].control.checked);
  const result = h(".stack", { role: "status" });
  const closed = new AbortController();
  const box = dialog("Make it winnable", (close) => {
    async function find(thorough = false) {
      const change = ticked(levers, LEVERS.map(([key]) => key));
      if (!change.length) throw new Error("Let at least one thing change.");
      fill(result, h("p.muted", "Trying changes in trial fights. A large fight can take some minutes, and closing this stops it."), bar(1, "working"));
      const found = await post("tune", setup.request({ target: Number(target.value), change, keep: ticked(kept, names), thorough }), closed.signal).finally(() => fill(result));
      const closer = !thorough && button("Look more closely", () => find(true), "quiet", { title: "Ten times the trial fights, to come nearer to the target" });
      fill(result, proposal(found, closer, async () => {
        const before = setup.data;
        close();
        await setup.replace(found.data);
        toast("The changes are made.", "", ["Undo", () => setup.replace(before)]);
      }));
      result.querySelector(".primary")?.focus();
    }
    return [
      form("Find the changes", find,
        field("The party should win, with average play, in % of fights", target),
        h("fieldset", h("legend", "What may change about the enemies"), levers),
        names.length > 1 && h("fieldset", h("legend", "Leave these as they are"), kept)),
      result,
    ];
  });
  box.addEventListener("close", () => closed.abort());
  return box;
}

const proposal = ({ reached, reason, changes, before, after, fights }, closer, accept) =>
  h(".proposal.stack",
    h("p", changes.length ? ["The party's chance goes from ", h("b", before), " to ", h("b", after), "."] : `The party wins ${before}${reached ? " already" : ""}.`),
    !reached && h("p.caution", reason),
    h("ul", changes.map((change) => h("li", change))),
    h("p.muted.small", `Checked on ${fights.toLocaleString()} fresh trial fights.`),
    h(".row.end", closer, changes.length > 0 && button(reached ? "Accept the changes" : "Accept the nearest", accept, "primary")));
