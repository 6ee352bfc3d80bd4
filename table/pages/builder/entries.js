// Entries inside a form: a monster's spells, a spell's status, an encounter's field.

import { button, fill, h } from "../common/dom.js";
import { entryText, nameOf } from "./entry-text.js";
import { pick } from "./picker.js";

function entryRow(kind, written, replace, scope, ...tools) {
  const builtIn = kind.words.find(([word]) => word === written);
  const name = builtIn?.[1] ?? nameOf(written) ?? scope.field.label;
  const row = h(".entry", entryText({ name }),
    !builtIn && button("Edit", () => scope.campaign.editInPlace(scope, kind.form, written, replace), "compact", { "aria-label": `Edit ${name}` }), tools);
  // Inside an effect, a bare name may stand for something that only the whole encounter has.
  const mayBeElsewhere = kind.nested && typeof written === "string";
  if (!builtIn) {
    scope.campaign.post("read", { form: kind.form, written, scene: scope.scene?.() })
      .then((read) => !(read.fault && mayBeElsewhere) && row.firstChild.replaceWith(entryText({ name, ...read })), () => {});
  }
  return row;
}

function choose(kind, scope, take, once) {
  const asWritten = (written) => (kind.nested && typeof written === "string" && !kind.words.some(([word]) => word === written) ? { use: written } : written);
  return pick(scope, { title: scope.field.label, form: kind.form, builtIn: kind.words, once, add: (written) => take(asWritten(written)) });
}

export function entryControl(kind, value, set, scope) {
  const element = h("div");
  const take = (written) => ((value = written), set(written), draw());
  const { label, required, shown } = scope.field;
  const chooser = (text, style) => button(text, () => choose(kind, scope, take, true), style, { "aria-label": `${text.replace("…", "")} ${label.toLowerCase()}` });
  const draw = () => fill(element, value === undefined ? chooser("Choose…", "compact.begins")
    : entryRow(kind, value, take, scope, chooser("Change", "compact"),
        shown && !required && button("✕", () => take(undefined), "quiet.drop", { "aria-label": `Remove ${nameOf(value) ?? label}` })));
  return draw();
}

export function entryList(kind, value, set, scope) {
  const items = [...(value ?? [])];
  const element = h("div");
  const splice = (...given) => (items.splice(...given), set(items.length ? [...items] : undefined), draw());
  // Two entries of one name each have their own draft.
  const ownScope = (written, at) => ({ ...scope, key: scope.key + "+".repeat(items.slice(0, at).filter((one) => nameOf(one) === nameOf(written)).length) });
  const row = (written, at) => entryRow(kind, written, (edited) => splice(at, 1, edited), ownScope(written, at),
    at > 0 && button("↑", () => splice(at - 1, 2, written, items[at - 1]), "quiet.drop", { "aria-label": `Move ${nameOf(written)} up` }),
    button("✕", () => splice(at, 1), "quiet.drop", { "aria-label": `Remove ${nameOf(written)}` }));
  const add = () => choose(kind, scope, (written) => splice(items.length, 0, written), true);
  const draw = () => fill(element, items.map(row),
    button("Add…", add, "compact.begins", { "aria-label": `Add to ${scope.field.label.toLowerCase()}`, "data-key": scope.key }));
  return draw();
}
