// A condition, put together from menus.

import { button, capital, fill, h, select } from "../common/dom.js";

const COUNTS = [["round", "The round"], ["every", "Every so many rounds"], ["party", "Party members standing"], ["enemies", "Enemies standing"]];
const OWN_COUNTS = [["allies", "Its allies standing"], ["foes", "Its foes standing"], ["damage", "The damage dealt"]];
const SUBJECTS = [["self", "Itself"], ["target", "Its target"], ["ally", "Any ally"], ["foe", "Any foe"]];
const COMPARISONS = [["<", "is below"], ["<=", "is at most"], ["==", "is exactly"], ["!=", "is not"], [">=", "is at least"], [">", "is above"]];
const HURT = { quantity: "hp", comparison: "<", value: 50, percent: true };
const TEST = /^(not )?(?:([^<>=!]+)\.)?([^<>=!.]+?)(?: ?([<>=!]=|[<>=]) ?(\d+) ?(%)?)?$/i;
const isCount = (subject) => [...COUNTS, ...OWN_COUNTS].some(([key]) => key === subject);

/** Null for wording that the menus cannot show. */
function read(text) {
  const every = text.match(/^every (?:(\d+) )?rounds?$/i);
  if (every) return { subject: "every", value: every[1] ?? 1 };
  const match = text.match(TEST);
  if (!match || !(match[2] || isCount(match[3].toLowerCase()))) return null;
  const [, not, subject, quantity, comparison, value, percent] = match;
  const tested = comparison ? { comparison: comparison === "=" ? "==" : comparison, value } : { comparison: not ? "==" : ">", value: 0 };
  return { subject: subject?.trim() ?? quantity.toLowerCase(), quantity: subject ? quantity.trim() : "hp", percent: Boolean(percent), ...tested };
}

function written({ subject, quantity, comparison, value, percent }, flag) {
  if (subject === "every") return `every ${value || 1} rounds`;
  if (isCount(subject)) return `${subject} ${comparison} ${value || 0}`;
  if (flag) return `${comparison === "==" ? "not " : ""}${subject}.${quantity}`;
  return `${subject}.${quantity} ${comparison} ${value || 0}${percent ? "%" : ""}`;
}

/** A menu that also offers its present value, whatever that is. */
function menu(label, options, value, choose) {
  const known = options.find(([key]) => key.toLowerCase() === value.toLowerCase());
  return select(known ? options : [...options, [value, capital(value)]], known?.[0] ?? value,
    { "aria-label": label, "data-key": label, onchange: ({ target }) => choose(target.value) });
}

export function conditionControl({ impersonal }, value, set, scope) {
  const tests = value ? String(value).trim().split(/\s+and\s+/i).map(read) : [];
  if (tests.includes(null)) return h("input", { value, "aria-label": scope.field.label, oninput: ({ target }) => set(target.value || undefined) });
  const element = h(".stack");
  const subjects = [...COUNTS, ...(impersonal ? [] : OWN_COUNTS), ...(impersonal ? [] : SUBJECTS), ...(scope.names?.() ?? []).map((name) => [name, name])];
  const quantities = [...scope.campaign.words.quantities];
  const about = (test) => quantities.find(({ key }) => key.toLowerCase() === test.quantity?.toLowerCase());
  const isFlag = (test) => !isCount(test.subject) && about(test)?.flag && Number(test.value) === 0 && [">", "=="].includes(test.comparison);
  const save = () => set(tests.map((test) => written(test, isFlag(test))).join(" and ") || undefined);
  const change = (test, changes) => (Object.assign(test, changes), save(), draw());

  function row(test, at) {
    const of = (label) => `${label} ${at + 1}`;
    const chooseSubject = (subject) => change(test,
      isCount(subject) ? { subject, comparison: ">=", value: 3 } : isCount(test.subject) ? { subject, ...HURT } : { subject });
    const chooseQuantity = (quantity) => change(test,
      about({ quantity })?.flag ? { quantity, comparison: ">", value: 0, percent: false } : { quantity, comparison: "<", percent: test.percent && about({ quantity })?.share });
    const amount = h("input", { type: "number", min: 0, value: test.value, "aria-label": of("Number"), oninput: () => ((test.value = amount.value), save()) });
    const comparison = test.subject !== "every" && menu(of("Comparison"), COMPARISONS, test.comparison, (one) => change(test, { comparison: one }));
    const share = !isCount(test.subject) && about(test)?.share &&
      menu(of("Unit"), [["points", "points"], ["share", "% of max HP"]], test.percent ? "share" : "points", (one) => change(test, { percent: one === "share" }));
    return h(".row.test",
      at > 0 && h("span.muted", "and"),
      menu(of("Whose"), subjects, test.subject, chooseSubject),
      !isCount(test.subject) && menu(of("What"), quantities.map(({ key, label }) => [key, label]), test.quantity, chooseQuantity),
      isFlag(test) ? menu(of("Whether"), [[">", "yes"], ["==", "no"]], test.comparison, (one) => change(test, { comparison: one })) : [comparison, amount, share],
      button("✕", () => (tests.splice(at, 1), save(), draw()), "quiet.drop", { "aria-label": `Remove test ${at + 1}` }));
  }

  const add = () => (tests.push({ subject: "round", comparison: ">=", value: 3 }), save(), draw());
  const draw = () => fill(element, tests.map(row), h(".row", button(tests.length ? "And…" : "Add a test", add, tests.length ? "quiet.compact" : "compact.begins")));
  if (scope.campaign.words.shelves.statuses) {
    scope.campaign.get("shelves/statuses").then((all) => {
      quantities.push(...all.map(({ name }) => ({ key: name, label: `has ${name}`, flag: true })));
      if (!element.querySelector("input:focus")) draw();
    }, () => {});
  }
  return draw();
}
