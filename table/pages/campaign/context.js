// The campaign that is open, and how to change it.

import { editInPlace } from "../builder/editor.js";
import { get, insist, post } from "../common/api.js";
import { h, toast } from "../common/dom.js";
import { ask } from "./question.js";

const vocabularies = {};
let current;

const whoseCounts = (conflict) =>
  ask("Changed in two places", [h("p", conflict.message), h("p.muted", "All other changes are kept either way.")],
    [["Keep the other version", "theirs"], ["Keep mine", "mine"]], conflict);

/** Fights outside any campaign have one too. Its id is the name of their ruleset. */
export class Campaign {
  /** Screens set this, to draw themselves again after a change. It gets the change's type. */
  onchange = () => {};
  /** Forms reach the editor here, since the editor is itself made of forms. */
  editInPlace = editInPlace;

  static async open(id) {
    const campaign = new Campaign();
    Object.assign(campaign, { id, path: `campaigns/${id}` });
    await campaign.reload();
    const { ruleset } = campaign.about;
    campaign.words = vocabularies[ruleset] ??= await get(`vocabulary/${ruleset}`);
    campaign.combatantForm = campaign.words.shelves.characters;
    return (current = campaign);
  }

  #reloads = Promise.resolve();
  /** One at a time, so that an older answer never follows a newer one. */
  reload() {
    const load = async () => (this.about = await get(this.path));
    return (this.#reloads = this.#reloads.then(load, load));
  }

  get(route, query = {}) {
    return get(`${this.path}/${route}?${new URLSearchParams(query)}`);
  }

  post(route, body) {
    return post(`${this.path}/${route}`, body);
  }

  link(...parts) {
    if (this.about.one_off && parts[0] !== "setup") return "#";
    return `#campaign/${[this.id, ...parts].map(encodeURIComponent).join("/")}`;
  }

  /** Saves a change and says what happened. Gives the id of what it made. */
  async change(type, fields = {}, { quiet = false } = {}) {
    const send = (more) => insist(`${this.path}/changes`, { type, ...fields, ...more });
    const done = await send().catch(async (error) => {
      if (error.status !== 409) throw error;
      return send({ prefer: await whoseCounts(error) });
    });
    const undo = done.can_undo && type !== "undo" && ["Undo", () => this.change("undo", { change: done.id })];
    await current.reload();
    await current.onchange(type);
    if (!quiet) toast(done.said, "", undo);
    return done.subject;
  }
}

export const openCampaign = () => current;
