// The controls of a form, one for each kind that the server describes.

import { button, capital, fill, h, select } from "../common/dom.js";
import { conditionControl } from "./condition.js";
import { entryControl, entryList } from "./entries.js";
import { fairness } from "./fairness.js";
import { typeInWords } from "./words.js";

/** `set` gets each new value, or undefined where there is none. */
export const control = (kind, value, set, scope) => CONTROLS[kind.kind](kind, value, set, scope);

export const isSmall = ({ kind, long, other }) => ["number", "amount", "text", "choice", "flag"].includes(kind) && !long && !other;

/** What a control holds when it has just been added. */
export function blankValue(kind, scope) {
  if (kind.kind === "flag") return true;
  if (kind.kind === "choice") return kind.options[0][0];
  if (kind.kind === "form") return structuredClone(scope.campaign.words.forms[kind.form].blank);
  if (kind.kind === "list" && kind.size) return Array.from({ length: kind.size }, () => blankValue(kind.of, scope));
}

/** Takes the GM to the first thing to do in what was just added. */
export function start(element) {
  const first = element.querySelector("input, select, textarea, button:not(.drop)");
  first?.focus();
  if (first?.matches(".begins")) first.click();
}

const named = (scope) => ({ "aria-label": scope.label });

function numberControl({ min, max, step, unit }, value, set, scope) {
  const oninput = () => set(input.value === "" ? undefined : Number(input.value));
  const placeholder = scope.label ? undefined : scope.field?.default;
  const input = h("input", { type: "number", min, max, step, value, placeholder, oninput, ...named(scope) });
  return unit ? h("span.with-unit", input, h("span", { "aria-hidden": "true" }, unit)) : input;
}

let lists = 0;
/** A list of suggestions for the input. */
function suggestions(input, examples) {
  const list = h("datalist", { id: `examples-${++lists}` }, examples.map((one) => h("option", { value: one })));
  input.setAttribute("list", list.id);
  return list;
}

function amountControl({ unit, examples }, value, set, scope) {
  const oninput = () => {
    const text = input.value.trim();
    input.style.setProperty("--letters", text.length);
    set(/^[+-]?\d+$/.test(text) ? Number(text) : text || undefined);
  };
  const input = h("input.amount", { value: value ?? "", placeholder: scope.field?.default, spellcheck: false, oninput, ...named(scope) });
  input.style.setProperty("--letters", input.value.length);
  return h("span.with-unit", input, suggestions(input, examples), unit && h("span", { "aria-hidden": "true" }, unit));
}

function textControl({ long, most, examples, names_from }, value, set, scope) {
  const oninput = () => set(input.value.trim() || undefined);
  const input = h(long ? "textarea.prose" : "input", { value: value ?? "", maxLength: most, oninput, ...named(scope) });
  if (!examples?.length || long) return input;
  const list = suggestions(input, examples);
  if (names_from.length === 1) {
    scope.campaign.get(`shelves/${names_from[0]}`).then((all) => list.append(...all.map(({ name }) => h("option", { value: name }))), () => {});
  }
  return h("span.with-unit", input, list);
}

function choiceControl(kind, value, set, scope) {
  if (kind.other) return choiceOrOther(kind, value, set, scope);
  const options = [...kind.options];
  const usual = scope.label ? undefined : scope.field?.default;
  const chosen = value ?? usual;
  if (chosen != null && !options.some(([key]) => key === chosen)) options.push([chosen, String(chosen)]);
  if (usual == null && !(chosen != null && (scope.label || scope.field?.required))) options.unshift([undefined, kind.unset]);
  const onchange = ({ target }) => set(options[target.selectedIndex][0]);
  const at = Math.max(0, options.findIndex(([key]) => key === (chosen ?? undefined)));
  return select(options.map(([, label], place) => [place, label]), at, { onchange, ...named(scope) });
}

function choiceOrOther({ options, otherwise, other }, value, set, scope) {
  const all = [[undefined, "None"], ...options];
  const found = all.findIndex(([key]) => key === value);
  const detail = h("div");
  const show = (held) => fill(detail, menu.selectedIndex === all.length && control(other, held, set, scope));
  const menu = select([...all, [0, otherwise]].map(([, label], at) => [at, label]), found < 0 ? all.length : found, {
    "aria-label": scope.field.label,
    onchange: () => (set(all[menu.selectedIndex]?.[0]), show()),
  });
  show(value);
  return h(".stack.choice-or", menu, detail);
}

const flagControl = (_, value, set, scope) =>
  h("input", { type: "checkbox", checked: Boolean(value), onchange: ({ target }) => set(target.checked || undefined), ...named(scope) });

function formControl({ form }, value, set, scope) {
  const data = value ?? {};
  const changed = () => set(Object.keys(data).length || scope.label ? data : undefined);
  return scope.formView(scope.campaign.words.forms[form], data, { ...scope, label: undefined, changed });
}

function listControl(kind, value, set, scope) {
  if (kind.of.kind === "entry") return entryList(kind.of, value, set, scope);
  const items = [...(value ?? [])];
  const noun = kind.noun || "line";
  const element = h(isSmall(kind.of) ? ".row" : ".stack");
  const save = () => {
    const filled = items.filter((one) => one !== undefined);
    set(filled.length ? filled : undefined);
  };
  const rearrange = (act) => () => (act(), save(), draw());

  function item(one, at) {
    const label = `${capital(noun)} ${at + 1}`;
    const fair = fairness(scope, kind.of.form, [scope.field?.key], one, rearrange(() => {}));
    const input = control(kind.of, one, (held) => ((items[at] = held), fair?.reset(), save()), { ...scope, key: `${scope.key}/${at}`, label });
    const up = at > 0 && !isSmall(kind.of) && button("↑", rearrange(() => items.splice(at - 1, 0, ...items.splice(at, 1))), "quiet.drop", { "aria-label": `Move ${label} up` });
    const remove = !kind.size && button("✕", rearrange(() => items.splice(at, 1)), "quiet.drop", { "aria-label": `Remove ${label}` });
    return isSmall(kind.of) ? h("span.pill", input, remove) : h(".part", { role: "group", "aria-label": label }, h(".stack.grow", input, fair?.element), h(".part-tools", up, remove));
  }

  function add() {
    rearrange(() => items.push(blankValue(kind.of, scope)))();
    start(element.children[items.length - 1]);
  }

  function draw() {
    const shelf = scope.field?.key;
    const typed = scope.campaign.words.word_examples[shelf] &&
      button("Type in words…", () => typeInWords(scope, shelf, (data) => rearrange(() => items.push(data))()), "compact");
    fill(element, items.map(item), !kind.size && h(".row", button(`Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`, add, "compact.begins"), typed));
  }

  draw();
  return element;
}

function mapControl({ keys, of }, value, set, scope) {
  const pairs = Object.entries(value ?? {});
  const element = h(".stack");
  const save = () => {
    const whole = pairs.filter((pair) => pair.every((one) => one !== undefined));
    set(whole.length ? Object.fromEntries(whole) : undefined);
  };
  const half = (kind, pair, at, label) => control(kind, pair[at], (held) => ((pair[at] = held), save()), { ...scope, label });
  const add = () => (pairs.push([blankValue(keys, scope), blankValue(of, scope)]), save(), draw(), start(element.children[pairs.length - 1]));
  const draw = () => fill(element,
    pairs.map((pair, at) => h(".row", half(keys, pair, 0, `Kind ${at + 1}`), half(of, pair, 1, `Value ${at + 1}`),
      button("✕", () => (pairs.splice(at, 1), save(), draw()), "quiet.drop", { "aria-label": `Remove line ${at + 1}` }))),
    h(".row", button("Add a line", add, "compact.begins")));
  return draw();
}

const CONTROLS = {
  number: numberControl,
  amount: amountControl,
  text: textControl,
  choice: choiceControl,
  flag: flagControl,
  form: formControl,
  list: listControl,
  map: mapControl,
  condition: (...given) => conditionControl(...given),
  entry: (...given) => entryControl(...given),
};
