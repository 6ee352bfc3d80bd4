// The dialog that edits one entry, with what it does read back beside the form.

import { Draft } from "../campaign/drafts.js";
import { latestOnly } from "../common/api.js";
import { dialog, form as submitting } from "../common/dialog.js";
import { button, capital, fill, h } from "../common/dom.js";
import { nameOf } from "./entry-text.js";
import { fairness } from "./fairness.js";
import { formView } from "./form.js";

/**
 * `written` is the entry, or undefined for a new one. `save` gets the form's data, the data that it
 * started from, and the draft's key. With `page` the draft is listed, and `page` helps to open it.
 */
export async function edit(scope, { form: name, written, key, save, label = "Done", page, inLibrary = false }) {
  const { campaign } = scope;
  const form = campaign.words.forms[name];
  const draft = new Draft(campaign, key);
  const scene = () => scope.scene?.();
  const kept = await draft.load();
  const fresh = async () => (written === undefined ? structuredClone(form.blank) : campaign.post("open", { form: name, written, scene: scene() }));
  const before = kept?.page.before ?? (await fresh());
  const data = kept?.data ?? structuredClone(before);
  const noun = name === campaign.combatantForm ? "combatant" : form.noun;
  const [said, fields] = [h(".stack", { "aria-live": "polite" }), h("div")];
  const ask = latestOnly(150);
  let touched = Boolean(kept);

  async function readBack() {
    const read = await ask(() => campaign.post("read", { form: name, written: { name: "It", ...data }, scene: scene() })).catch((error) => ({ fault: error.message }));
    if (read) fill(said, read.fault ? h("p.fault", read.fault) : [read.summary && h("p.muted.small", read.summary), h("p.reading", read.in_full), read.doubts.map((doubt) => h("p.small.caution", doubt))]);
  }

  function changed() {
    touched = true;
    draft.keep({ form: name, data, title: data.name ?? `A new ${noun}`, listed: Boolean(page), page: { ...page, written, before } });
    discard.hidden = false;
    fair?.reset();
    readBack();
  }

  const draw = () => fill(fields, formView(form, data, { ...scope, key, changed, field: undefined, label: undefined }));
  const fair = fairness(scope, name, form.shelves, data, () => (changed(), draw()));
  const discard = button("Discard changes", async () => (await draft.discard(), (touched = false), box.close()), "quiet", { hidden: !kept });
  const shelf = form.shelves[0];
  const shelve = !inLibrary && !campaign.about.one_off &&
    button("Keep a copy in the library", () => campaign.change("save_entry", { shelf, data }), "compact");
  draw();
  readBack();
  const box = dialog(before.name ?? `New ${noun}`, (close) => {
    const sheet = submitting(label, async () => {
      await draft.sent();
      await save(data, before, key);
      await draft.forget();
      close();
    },
    kept && h("p.resumed", "These are your unsaved changes from before."),
    h(".builder", fields, h("aside.stack", { "aria-label": `What the ${noun} does` }, h("h3", "What it does"), said, fair?.element, shelve)));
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

/** Edits an entry that is part of something else. `take` gets it, still tied to where it came from. */
export function editInPlace(scope, form, written, take, label) {
  const key = `${scope.key}/${written?.member ?? nameOf(written) ?? `new ${capital(form)}`}`;
  const save = async (data) => take(await scope.campaign.post("close", { form, written: written ?? {}, data, scene: scope.scene?.() }));
  return edit(scope, { form, written, key, save, label });
}
