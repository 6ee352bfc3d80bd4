// A form as the server describes it. It shows what is filled in, and offers the rest.

import { button, fill, h } from "../common/dom.js";
import { blankValue, control, isSmall, start } from "./controls.js";

/**
 * Edits `data` in place. `scope` has the `campaign`, a `key` for drafts, `changed` to call after
 * each edit, an editor's list of `renames`, and an encounter's `scene()` and `names()` where there is one.
 */
export function formView(form, data, scope) {
  const element = h(".form");
  const added = new Set();
  const usable = form.fields.filter((field) => !(field.situational && scope.apart));
  const exclusive = (field) => form.one_of?.includes(field.key);
  const isDisplaced = (field) => usable.some((other) => (other.key in data || added.has(other.key)) && other.displaces.includes(field.key));
  const isShown = (field) => (field.shown && !isDisplaced(field)) || field.required || field.key in data || added.has(field.key);
  let offering = false;

  function draw() {
    const undecided = form.one_of?.length > 0 && !usable.some((field) => exclusive(field) && isShown(field));
    if (undecided) return fill(element, palette(usable.filter(exclusive)));
    const shown = usable.filter(isShown).sort((one, other) => exclusive(other) - exclusive(one));
    if (shown.length && isSmall(shown[0].control)) shown.sort((one, other) => isSmall(other.control) - isSmall(one.control));
    const rest = usable.filter((field) => !isShown(field) && !exclusive(field));
    const label = shown.length ? "More…" : "Add…";
    const more = button(offering ? "Fewer" : label, () => ((offering = !offering), draw()), "quiet.compact.offer",
      { "aria-expanded": String(offering), "data-key": `${scope.key} more` });
    fill(element, shown.map(view), rest.length > 0 && more, offering && rest.length > 0 && palette(rest));
  }

  function view(field) {
    let name = data.name;
    const set = (value) => {
      if (field.key === "name" && value && scope.field && scope.renames) noteRename(scope, name, (name = value));
      if (value === undefined) delete data[field.key];
      else data[field.key] = value;
      added.add(field.key);
      scope.changed();
    };
    const drop = () => (set(undefined), added.delete(field.key), draw());
    const input = control(field.control, data[field.key], set, { ...scope, key: `${scope.key}/${field.key}`, field, formView });
    const remove = !(field.shown || field.required || exclusive(field)) && button("✕", drop, "quiet.drop", { "aria-label": `Take out ${field.label}` });
    const about = { "data-field": field.key };
    const hint = field.hint && h("small", field.hint);
    if (field.control.kind === "flag") return h(".slot.flag", about, h("label.check", input, field.label), remove);
    if (isSmall(field.control)) return h(`.slot.for-${field.control.kind}`, about, h("label.field", h("span", field.label), input, hint), remove);
    const speaksForItself = field.required && field.control.kind === "entry";
    const heading = !speaksForItself && h("header", h("h3", field.label), hint, remove);
    return h("section.slot.block", { ...about, role: "group", "aria-label": field.label }, heading, input);
  }

  function palette(fields) {
    const groups = Map.groupBy(fields, (field) => field.group);
    const named = [...groups].sort(([one], [other]) => !one - !other);
    return h(".palette", named.map(([group, own]) =>
      h(".row", groups.size > 1 && h("span.muted.small", group || "Other"),
        own.map((field) => button(field.label, () => add(field), "compact", { title: field.hint })))));
  }

  function add(field) {
    const value = blankValue(field.control, scope);
    if (value !== undefined) data[field.key] = value;
    for (const key of field.displaces) {
      delete data[key];
      added.delete(key);
    }
    added.add(field.key);
    offering = false;
    scope.changed();
    draw();
    start(element.querySelector(`:scope > [data-field="${field.key}"]`));
  }

  draw();
  return element;
}

/** For a part that is shown in place, such as a hazard. What names it follows when the form is read. */
function noteRename({ renames, field: { key: shelf } }, old, name) {
  const last = renames.at(-1);
  if (last?.shelf === shelf && last.new === old) last.new = name;
  else if (old) renames.push({ shelf, old, new: name });
}
