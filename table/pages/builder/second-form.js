// A boss's second form, reached straight from its row in set-up.

import { editInPlace } from "../builder/editor.js";
import { nameOf } from "../builder/entry-text.js";
import { pick } from "../builder/picker.js";
import { h, toast } from "../common/dom.js";
import { ask } from "./question.js";

/** The effects in `data` that turn somebody into something else. */
const changesOfForm = (data) =>
  data?.become ? [data] : data && typeof data === "object" ? Object.values(data).flatMap(changesOfForm) : [];

export const formRecipe = (campaign) => campaign.words.recipes.find(({ entry }) => changesOfForm(entry).length > 0);

/** Edits the form that the row has, or else adds one by the recipe. `replace` gets the new row. */
export async function secondForm(scope, row, replace) {
  const { campaign } = scope;
  const about = { form: campaign.combatantForm, written: row, scene: scope.scene() };
  const data = await campaign.post("open", about);
  const save = async () => replace(await campaign.post("close", { ...about, data }));
  const own = { ...scope, key: `${scope.key}/${row.member ?? row.row}/form` };
  const found = changesOfForm(data);
  if (found.length) {
    const answers = found.map((one) => [nameOf(one.become), one]);
    const effect = found.length === 1 ? found[0] : await ask("Which form?", h("p", `${data.name} has several.`), answers, new Error("Nothing was changed."));
    return editInPlace(own, about.form, effect.become, (become) => ((effect.become = become), save()));
  }
  const { name, shelf, summary, entry } = structuredClone(formRecipe(campaign));
  async function add(become) {
    const triggers = entry.triggers.map((one) => ({ ...one, effects: [{ become: typeof become === "string" ? { use: become } : become }] }));
    data[shelf] = [...(data[shelf] ?? []), { name, triggers }];
    await save();
    toast(summary);
  }
  pick(own, { title: `${data.name} turns into`, form: about.form, add, once: true, first: "Bestiary" });
}
