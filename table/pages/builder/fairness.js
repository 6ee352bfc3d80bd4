// "Is this fair?": one entry measured against its like.

import { engineReady } from "../campaign/engine.js";
import { button, fill, h } from "../common/dom.js";

const VERDICTS = { ordinary: "Fair", strong: "Too strong", weak: "Too weak", useless: "Useless", harmful: "Harmful", unknown: "Cannot tell" };

/** Null where entries of those `shelves` cannot be measured. `fixed` is called once `data` has been made fair. */
export function fairness({ campaign, scene, renames }, form, shelves, data, fixed) {
  const shelf = shelves.find((one) => campaign.words.measurable.includes(one));
  if (!shelf) return null;
  const element = h(".stack.fairness", { role: "status" });
  let asking = new AbortController();

  function reset() {
    asking.abort();
    fill(element, button("Is this fair?", measure, "compact"));
  }

  function fix(changes) {
    for (const [key, value] of Object.entries(changes)) value === null ? delete data[key] : (data[key] = value);
    fixed();
  }

  async function measure() {
    const { signal } = (asking = new AbortController());
    try {
      await engineReady(campaign.about.ruleset, element, signal);
      if (signal.aborted) return;
      fill(element, h("p.muted.small", "Trying it in some thousands of fights…"));
      const found = await campaign.post("assess", { shelf, form, written: { name: "It", ...data }, renames, scene: scene?.() });
      if (signal.aborted) return;
      fill(element, h("div", h(`span.chip.${found.verdict === "ordinary" ? "boost" : "notable"}`, VERDICTS[found.verdict])), h("p.small", found.summary),
        Object.keys(found.changes).length > 0 && button("Make that change", () => fix(found.changes), "compact"));
    } catch (error) {
      if (!signal.aborted) fill(element, h("p.small.fault", error.message), button("Try again", measure, "compact"));
    }
  }

  reset();
  return { element, reset };
}
