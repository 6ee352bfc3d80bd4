// Giving a ready-made mechanic to somebody in the encounter that is being set up.

import { entryText } from "../builder/entry-text.js";
import { searchable } from "../builder/picker.js";
import { post } from "../common/api.js";
import { dialog } from "../common/dialog.js";
import { SIDES, button, field, h, select, toast } from "../common/dom.js";

/** `row` is whom it is offered for at first. */
export function addRecipe(setup, row) {
  if (!setup.review.ready) throw new Error(setup.review.fault ?? "Put somebody on each side first.");
  const places = SIDES.toReversed().flatMap(([side]) => setup.review[side].map(({ name }, at) => ({ side, at, name })));
  const first = places.findIndex(({ side, at }) => setup.rows[side][at] === row);
  const whom = select(places.map(({ name }, at) => [at, name]), Math.max(first, 0));
  dialog("Add from a recipe", (close) => {
    async function use({ name: recipe }) {
      const [{ side, at, name }, before] = [places[whom.value], setup.data];
      const changed = await post("recipe", setup.request({ recipe, side, row: at }));
      close();
      await setup.replace(changed);
      toast(`Added ${recipe} for ${name}.`, "", ["Undo", () => setup.replace(before)]);
    }
    const rows = setup.campaign.words.recipes.map((one) =>
      h("li.entry", entryText({ name: one.name, summary: one.topic, text: one.summary }), button("Add", () => use(one), "", { "aria-label": `Add ${one.name}` })));
    return [field("For", whom), searchable(rows)];
  }, "wide");
}
