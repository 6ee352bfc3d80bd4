// Choosing for a fight that has begun. It no longer reads the library, so entries are written out.

import { pick } from "../builder/picker.js";
import { openCampaign } from "./context.js";

function pickInFull(form, add, options) {
  const campaign = openCampaign();
  const inFull = async (written) => {
    const data = await campaign.post("in-full", { form, written });
    await add({ name: data.name, data });
  };
  return pick({ campaign, key: "fight", apart: true }, { form, add: inFull, ...options });
}

/** `add` gets `{name, data}`, and may throw. */
export const pickCombatant = (title, side, add, { once = false, extras = null } = {}) =>
  pickInFull(openCampaign().combatantForm, add, { title, once, extras, first: side === "party" ? "Characters" : "Bestiary" });

export const pickEntry = (shelf, add) =>
  pickInFull(openCampaign().words.shelves[shelf], add, { title: `Give from the ${shelf}`, once: true });
