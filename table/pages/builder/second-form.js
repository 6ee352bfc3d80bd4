// A boss's second form, reached without going through the passive and the trigger that bring it.

import { ask } from "../campaign/question.js";
import { h, toast } from "../common/dom.js";
import { nameOf } from "./entry-text.js";
import { pick } from "./picker.js";

/** The effects in `data` that turn somebody into something else. */
const changesOfForm = (data) =>
  data?.become ? [data] : data && typeof data === "object" ? Object.values(data).flatMap(changesOfForm) : [];

export const formRecipe = (campaign) => campaign.words.recipes.find(({ entry }) => changesOfForm(entry).length > 0);

/** Edits the form that the combatant `data` has, or else adds one by the recipe. Then `save` is called. */
export async function secondForm(scope, data, save) {
  const { campaign } = scope;
  const [own, form] = [{ ...scope, key: `${scope.key}/second form` }, campaign.combatantForm];
  const found = changesOfForm(data);
  if (found.length) {
    const answers = found.map((one) => [nameOf(one.become), one]);
    const effect = found.length === 1 ? found[0] : await ask("Which form?", h("p", `${data.name} has several.`), answers, new Error("Nothing was changed."));
    return campaign.editInPlace(own, form, effect.become, (become) => ((effect.become = become), save()));
  }
  const { name, shelf, summary, entry } = structuredClone(formRecipe(campaign));
  async function add(become) {
    const triggers = entry.triggers.map((one) => ({ ...one, effects: [{ become: typeof become === "string" ? { use: become } : become }] }));
    data[shelf] = [...(data[shelf] ?? []), { name, triggers }];
    await save();
    toast(summary);
  }
  pick(own, { title: `${data.name} turns into`, form, add, once: true, first: "Bestiary" });
}
