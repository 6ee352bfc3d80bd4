// The dialog that edits one entry, with what it does read back beside the form.

import { Draft } from "../campaign/drafts.js";
import { latestOnly } from "../common/api.js";
import { dialog, form as submitting } from "../common/dialog.js";
import { button, capital, fill, h } from "../common/dom.js";
import { nameOf } from "./entry-text.js";
import { fairness } from "./fairness.js";
import { formView } from "./form.js";
import { formRecipe, secondForm } from "./second-form.js";

/**
 * `written` is the entry, or undefined for a new one. `save` gets the form's data, the fields that
 * name its base and its draft, and the library's name for a copy that was just kept. With `page` the draft is listed, and
 * `page` helps to open it.
 */
export async function edit(scope, options) {
  const { form: name, written, key, save, label = "Done", page, inLibrary = false, prefer } = options;
  const { campaign } = scope;
  const form = campaign.words.forms[name];
  const draft = new Draft(campaign, key);
  const scene = () => scope.scene?.();
  await draft.sent();
  const { base, data, stamp, conflicts } = await campaign.post("edit", { form: name, written, scene: scene(), draft: key, prefer });
  draft.seen = stamp ?? "";
  const noun = name === campaign.combatantForm ? "combatant" : form.noun;
  const [said, fields] = [h(".stack", { "aria-live": "polite" }), h("div")];
  const ask = latestOnly(150);
  const { renames } = base;
  let touched = Boolean(stamp);

  async function readBack() {
    const read = await ask(() => campaign.post("read", { form: name, written: { name: "It", ...data }, renames, scene: scene() })).catch((error) => ({ fault: error.message }));
    if (read) fill(said, read.fault ? h("p.fault", read.fault) : [read.summary && h("p.muted.small", read.summary), h("p.reading", read.in_full), read.warnings.map((warning) => h("p.small.caution", warning))]);
  }

  function changed() {
    touched = true;
    draft.keep({ form: name, data, base, title: data.name ?? `A new ${noun}`, listed: Boolean(page), page: { ...page, written } });
    discard.hidden = false;
    fair?.reset();
    readBack();
  }

  async function renamed(renaming) {
    renames.push(renaming);
    Object.assign(data, await campaign.post("renamed", { form: name, written: data, ...renaming }));
    changed();
    draw();
  }

  async function finish(use) {
    await draft.sent();
    await save(data, { base, draft: key, seen: draft.seen }, use);
    await draft.forget();
    box.close();
  }

  const own = { ...scope, key, changed, renamed, renames, field: undefined, label: undefined };
  const draw = () => fill(fields, formView(form, data, own));
  const fair = fairness(own, name, form.shelves, data, () => (changed(), draw()));
  const discard = button("Discard changes", async () => (await draft.discard(), (touched = false), box.close()), "quiet", { hidden: !stamp });
  const shelve = !inLibrary && !campaign.about.one_off && button("Keep a copy in the library", async () =>
    finish(await campaign.change("save_entry", { shelf: form.shelves[0], data, base, as_copy: true })), "compact");
  const reshape = name === campaign.combatantForm && formRecipe(campaign) &&
    button("Second form…", () => secondForm(own, data, () => (changed(), draw())), "compact");
  const overtaken = conflicts.length > 0 && !prefer && [
    ` Changed since then, and shown as it is now: ${conflicts.join(", ")}. `,
    button("Use my earlier values", () => (box.close(), edit(scope, { ...options, prefer: "mine" })), "compact"),
  ];
  draw();
  readBack();
  const box = dialog(base.data.name ?? `New ${noun}`, () => {
    const sheet = submitting(label, () => finish(),
      stamp && h("p.resumed", "These are your unsaved changes from before.", overtaken),
      h(".builder", fields, h("aside.stack", { "aria-label": `What the ${noun} does` }, h("h3", "What it does"), said, fair?.element, reshape, shelve)));
    sheet.noValidate = true; // the server says more plainly what is wrong
    sheet.querySelector(":scope > footer").prepend(discard);
    return sheet;
  }, "wide.editor");
  box.addEventListener("close", async () => {
    if (!(page && touched)) return;
    await draft.sent();
    await campaign.reload().then(campaign.onchange).catch(() => {});
  });
}

/**
 * Edits an entry that is part of something else. `take` gets it, still tied to where it came from.
 * With a `label` it is about to be added, so nothing speaks of it yet.
 */
export function editInPlace(scope, form, written, take, label) {
  const key = `${scope.key}/${written?.member ?? written?.row ?? nameOf(written) ?? `new ${capital(form)}`}`;
  async function save(data, { base }, use) {
    const { renames } = base;
    const origin = use && !written?.member ? { written: { use } } : { written: written ?? {}, before: base.data };
    await take(await scope.campaign.post("close", { form, data, renames, scene: scope.scene?.(), ...origin }));
    const shelf = scope.campaign.words.forms[form].shelves[0];
    const own = base.data.name && data.name && base.data.name !== data.name ? [{ shelf, old: base.data.name, new: data.name }] : [];
    // A combatant's abilities are its own affair, but a whole encounter knows its statuses.
    const shared = renames.filter((one) => one.shelf === "statuses" || form !== scope.campaign.combatantForm);
    for (const renaming of label ? [] : [...shared, ...own]) await scope.renamed?.(renaming);
  }
  return edit(scope, { form, written, key, save, label });
}
