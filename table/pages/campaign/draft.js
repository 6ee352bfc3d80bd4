// The encounter being set up. It is kept in the browser, so a reload loses nothing.

import { get } from "../common/api.js";

export const SIDES = [["party", "Party"], ["enemies", "Enemies"]];

export const keptDraft = () => JSON.parse(localStorage.getItem("draft"));
export const keepDraft = (draft) => localStorage.setItem("draft", JSON.stringify(draft));

export function openDraft(draft) {
  keepDraft(draft);
  location.hash = "setup";
}

const blank = (ruleset, party = []) => ({ ruleset, name: "New encounter", party, enemies: [] });

/** From an address: a saved or bundled encounter, `new-RULESET`, `party-ID`, or nothing. */
export async function draftFor(key) {
  if (!key) return keptDraft() ?? blank("tension");
  if (key.startsWith("new-")) return blank(key.slice(4));
  if (!key.startsWith("party-")) return get(`encounters/${key}`);
  const party = (await get("parties")).find(({ id }) => key === `party-${id}`);
  if (!party?.members) throw new Error("That party is no longer among the saved files.");
  return blank(party.ruleset, party.members);
}

/** As an encounter file would have it. */
export function asEncounter(draft) {
  const written = (side) => draft[side].map(({ data, count }) => ({ ...data, count }));
  return { ...draft, name: draft.name.trim() || "Encounter", party: written("party"), enemies: written("enemies") };
}
