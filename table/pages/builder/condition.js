// A condition, put together from menus, or typed where the menus cannot show it.

import { button, capital, fill, h, select } from "../common/dom.js";

const COUNTS = [["round", "The round"], ["every", "Every so many rounds"], ["party", "Party members standing"], ["enemies", "Enemies standing"]];
const OWN_COUNTS = [["allies", "Its allies standing"], ["foes", "Its foes standing"], ["damage", "The damage"]];
const GROUPS = ["ally", "foe"].flatMap((one) => [[one, `Any ${one}`], [`no ${one}`, `No ${one}`], [`every ${one}`, `Every ${one}`]]);
const SUBJECTS = [["self", "Itself"], ["target", "Its target"], ...GROUPS];
const COMPARISONS = [["<", "is below"], ["<=", "is at most"], ["==", "is exactly"], ["!=", "is not"], [">=", "is at least"], [">", "is above"]];
const HURT = { quantity: "hp", comparison: "<", value: 50, unit: "share" };
const NAME = String.raw`"[^"]+"|[\p{L}_][\p{L}\p{N}_' ]*?`;
const TEST = new RegExp(String.raw`^(not )?(?:(${NAME})\.)?(${NAME})(?: ?([<>=!]=|[<>=]) ?(?:(\d+) ?(%)?|((?:self|target)\.\w+)))?$`, "iu");
const JOINT = /\s+(and|or)\s+(?=(?:[^"]*"[^"]*")*[^"]*$)/i;
const among = (options, key) => options.some(([own]) => own === key);
const isCount = (subject) => among([...COUNTS, ...OWN_COUNTS], subject);
const unquoted = (name) => name.trim().replaceAll('"', "");
const quoted = (name) => (new RegExp(`^(?:${NAME})$`, "u").test(name) && !/\b(and|or|not|no|every)\b/i.test(name) ? name : `"${name}"`);

/** A test's `unit` is "points", "share", or the quantity that it is compared with. Null if the menus cannot show it. */
function readTest(text) {
  const every = text.match(/^every (?:(\d+) )?rounds?$/i);
  if (every) return { subject: "every", value: every[1] ?? 1 };
  const match = text.match(TEST);
  if (!match || !(match[2] || isCount(match[3].toLowerCase()))) return null;
  const [, not, whose, quantity, comparison, value = 0, percent, other] = match;
  const subject = among(SUBJECTS, whose?.toLowerCase()) ? whose.toLowerCase() : unquoted(whose ?? quantity.toLowerCase());
  const sign = comparison === "=" ? "==" : comparison ?? (not ? "==" : ">");
  return { subject, quantity: whose ? unquoted(quantity) : "hp", comparison: sign, value, unit: other ?? (percent ? "share" : "points") };
}

/** Its tests, each with the `joint` before it. Null if the menus cannot show one of them. */
function read(value) {
  const pieces = value ? ["and", ...String(value).trim().split(JOINT)] : [];
  const tests = pieces.filter((_, at) => at % 2).map(readTest);
  return tests.includes(null) ? null : tests.map((test, at) => ({ ...test, joint: pieces[2 * at].toLowerCase() }));
}

function written({ subject, quantity, comparison, value, unit }, flag) {
  if (subject === "every") return `every ${value || 1} rounds`;
  const asked = isCount(subject) ? subject : `${among(SUBJECTS, subject) ? subject : quoted(subject)}.${quoted(quantity)}`;
  // With a group, `not` would seem to mean none of them.
  if (flag && (comparison === ">" || !among(GROUPS, subject))) return `${comparison === "==" ? "not " : ""}${asked}`;
  return `${asked} ${comparison} ${{ points: `${value || 0}`, share: `${value || 0}%` }[unit] ?? unit}`;
}

/** A menu that also offers its present value, whatever that is. */
function menu(label, options, value, choose) {
  const known = options.find(([key]) => key.toLowerCase() === value.toLowerCase());
  return select(known ? options : [...options, [value, capital(value)]], known?.[0] ?? value,
    { "aria-label": label, "data-key": label, onchange: ({ target }) => choose(target.value) });
}

export function conditionControl({ impersonal }, value, set, scope) {
  const element = h(".stack");
  const subjects = [...COUNTS, ...(impersonal ? [] : [...OWN_COUNTS, ...SUBJECTS]), ...(scope.names?.() ?? []).map((name) => [name, name])];
  const quantities = [...scope.campaign.words.quantities];
  let text = value ?? "";
  let tests = read(text);

  const about = (test) => quantities.find(({ key }) => key.toLowerCase() === test.quantity?.toLowerCase());
  const isNumber = (test) => ["points", "share"].includes(test.unit ?? "points");
  const isFlag = (test) => !isCount(test.subject) && about(test)?.flag && isNumber(test) && Number(test.value) === 0 && [">", "=="].includes(test.comparison);
  const keep = (typed) => set((text = typed) || undefined);
  const save = () => keep(tests.map((test, at) => (at ? `${test.joint} ` : "") + written(test, isFlag(test))).join(" "));
  const change = (test, changes) => (Object.assign(test, changes), save(), draw());

  /** What it can be measured in or compared with. */
  function units(test) {
    const asked = test.subject === "damage" ? about(HURT) : !isCount(test.subject) && about(test);
    const others = [["self", "its own"], ["target", "its target's"]].filter(([whose]) => asked && !impersonal && whose !== test.subject);
    const share = asked?.share && !isCount(test.subject) ? [["share", "% of max HP"]] : [];
    return [["points", "points"], ...share, ...others.map(([whose, label]) => [`${whose}.${quoted(asked.key)}`, `${label} ${asked.label}`])];
  }

  function row(test, at) {
    const pick = (label, options, key, changes = (one) => ({ [key]: one })) =>
      menu(`${label} ${at + 1}`, options, test[key], (one) => change(test, changes(one)));
    const forSubject = (subject) =>
      isCount(subject) ? { subject, comparison: ">=", value: 3, unit: "points" } : isCount(test.subject) ? { subject, ...HURT } : { subject };
    const forQuantity = (quantity) => about({ quantity })?.flag
      ? { quantity, comparison: ">", value: 0, unit: "points" }
      : { quantity, comparison: "<", unit: test.unit === "share" && about({ quantity })?.share ? "share" : "points" };
    const number = h("input", { type: "number", min: 0, value: test.value, "aria-label": `Number ${at + 1}`, oninput: () => ((test.value = number.value), save()) });
    const compared = () => test.subject === "every" ? number : [
      pick("Comparison", COMPARISONS, "comparison"),
      isNumber(test) && number,
      (units(test).length > 1 || !isNumber(test)) && pick("Unit", units(test), "unit"),
    ];
    return h(".row.test",
      at > 0 && pick("Joined by", [["and", "and"], ["or", "or else"]], "joint"),
      pick("Whose", subjects, "subject", forSubject),
      !isCount(test.subject) && pick("What", quantities.map(({ key, label }) => [key, label]), "quantity", forQuantity),
      isFlag(test) ? pick("Whether", [[">", "yes"], ["==", "no"]], "comparison") : compared(),
      button("✕", () => (tests.splice(at, 1), save(), draw()), "quiet.drop", { "aria-label": `Remove test ${at + 1}` }));
  }

  function menus() {
    const add = () => (tests.push({ joint: "and", subject: "round", comparison: ">=", value: 3, unit: "points" }), save(), draw());
    return [tests.map(row), h(".row",
      button(tests.length ? "Another test" : "Add a test", add, tests.length ? "quiet.compact" : "compact.begins"),
      button("Type it", () => ((tests = null), draw(), element.querySelector("input").focus()), "quiet.compact"))];
  }

  function typing() {
    const back = button("Use menus", () => ((tests = read(text)), draw()), "quiet.compact", { disabled: !read(text) });
    const oninput = ({ target }) => (keep(target.value.trim()), (back.disabled = !read(text)));
    const placeholder = "self.hp < 50% and (round > 2 or no foe.stun)";
    return h(".row", h("input.grow", { value: text, placeholder, spellcheck: false, "aria-label": scope.field.label, oninput }), back);
  }

  const draw = () => fill(element, tests ? menus() : typing());
  if (scope.campaign.words.shelves.statuses) {
    scope.campaign.get("shelves/statuses").then((all) => {
      quantities.push(...all.map(({ name }) => ({ key: name, label: `has ${name}`, flag: true })));
      if (!element.querySelector("input:focus")) draw();
    }, () => {});
  }
  return draw();
}
