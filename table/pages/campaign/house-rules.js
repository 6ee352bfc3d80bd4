// House rules: a campaign's, and those of one encounter.

import { control } from "../builder/controls.js";
import { dialog } from "../common/dialog.js";
import { button, fill, h, searchBox } from "../common/dom.js";
import { section } from "./lists.js";

const inWords = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : value);

/**
 * Gives the search box, the list with changed rules first, and a function that waits until all is saved.
 * `save` gets all rules that differ from the usual and the one just changed, and may refuse.
 */
function ruleList(campaign, rules, changes, save) {
  let queue = Promise.resolve();

  function row(rule) {
    const element = h("li.rule", { "data-words": rule.name });
    const [note, fault] = [h("span.small.muted"), h("p.small.fault", { role: "alert" })];
    let typed = changes[rule.key] ?? rule.usual;

    async function apply(value) {
      const { [rule.key]: _, ...others } = changes;
      const wanted = value === undefined || String(value) === String(rule.usual) ? others : { ...others, [rule.key]: value };
      fault.textContent = "";
      try {
        await save(wanted, { [rule.key]: wanted[rule.key] ?? null });
        changes = wanted;
      } catch (error) {
        fault.textContent = error.message;
      }
      mark();
    }

    const commit = () => (queue = queue.then(() => apply(typed)));
    const reset = () => ((typed = rule.usual), draw(), commit());
    function mark() {
      element.classList.toggle("changed", rule.key in changes);
      fill(note, rule.key in changes && [`Usually ${inWords(rule.usual)} `, button("Reset", reset, "quiet.compact", { "aria-label": `Reset: ${rule.meaning}` })]);
    }
    function draw() {
      const set = (value) => (typed = rule.control.kind === "flag" ? Boolean(value) : value);
      fill(element, h(".grow", h("p", rule.meaning), note, fault), h(".rule-value", { onchange: commit }, control(rule.control, typed, set, { campaign, label: rule.meaning })));
      mark();
    }

    draw();
    return element;
  }

  const rows = rules.toSorted((one, other) => (other.key in changes) - (one.key in changes)).map(row);
  const none = h("li.empty", { hidden: true }, "No rule has those words.");
  return [searchBox("Search the rules", rows, (found) => (none.hidden = found > 0)), h("ul.entries.rules", rows, none), () => queue];
}

export async function rulesTab(campaign) {
  const rules = await campaign.get("rules", { book: true });
  const save = async (_, changed) => {
    const redraw = campaign.onchange;
    campaign.onchange = () => {}; // the list would lose its search, and the GM their place
    await campaign.change("rules", { rules: changed }).finally(() => (campaign.onchange = redraw));
  };
  return section("House rules", null,
    h("p.muted", "They hold for the party and for every encounter of this campaign. A fight that has begun keeps its own."),
    h(".panel.stack.narrow-page", ruleList(campaign, rules, campaign.about.house_rules, save).slice(0, 2)));
}

export async function encounterRules(campaign, changes, save) {
  const rules = await campaign.get("rules");
  const typedAs = (rule, value) => (typeof rule.usual === "boolean" ? /^(true|yes|on|y|1)$/i.test(value) : value);
  const own = Object.fromEntries(rules.filter(({ key }) => key in changes).map((rule) => [rule.key, typedAs(rule, changes[rule.key])]));
  const [search, list, saved] = ruleList(campaign, rules, own, save);
  list.classList.add("scroller");
  // A number that is being typed counts too, and the fight must not start without it.
  const finish = async () => (document.activeElement.blur(), await saved(), box.close());
  const box = dialog("House rules for this encounter", () => [search, list, h("footer", button("Done", finish, "primary"))]);
  box.addEventListener("cancel", (event) => (event.preventDefault(), finish()));
}

/** As the server lists those that differ. */
export const ruleChips = (rules) =>
  rules.length > 0 && h("ul.rule-notes", { "aria-label": "Changed rules" }, rules.map(({ meaning, value, usual, own }) =>
    h("li.small", `${meaning}: `, h("b", value), h("span.muted", ` (${own ? "here only; " : ""}usually ${usual})`))));
