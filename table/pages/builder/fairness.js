// "Is this fair?": one entry measured against its like.

import { engineReady } from "../campaign/engine.js";
import { button, capital, fill, h } from "../common/dom.js";

/** Null for a kind of entry that cannot be measured. `take` gets the entry with the proposed fix. */
export function fairness(campaign, form, entry, take) {
  const shelf = form.shelves.find((one) => campaign.words.measurable.includes(one));
  if (!shelf) return null;
  const element = h(".stack.fairness", { role: "status" });
  let asking = new AbortController();

  function reset() {
    asking.abort();
    fill(element, button("Is this fair?", measure, "compact"));
  }

  async function measure() {
    const { signal } = (asking = new AbortController());
    try {
      await engineReady(campaign.about.ruleset, element, signal);
      if (signal.aborted) return;
      fill(element, h("p.muted.small", "Trying it in some thousands of fights…"));
      const found = await campaign.post("assess", { shelf, written: { name: "It", ...entry() } });
      if (signal.aborted) return;
      fill(element, h("div", h(`span.chip.${found.verdict === "ordinary" ? "boost" : "tension"}`, capital(found.verdict))), h("p.small", found.summary),
        found.changes && button("Make that change", () => take({ ...entry(), ...found.changes }), "compact", { title: found.fix }));
    } catch (error) {
      if (!signal.aborted) fill(element, h("p.small.fault", error.message), button("Try again", measure, "compact"));
    }
  }

  reset();
  return { element, reset };
}
