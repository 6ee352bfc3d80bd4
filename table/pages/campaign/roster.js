// One side of the encounter that is being set up.

import { control } from "../builder/controls.js";
import { editInPlace } from "../builder/editor.js";
import { entryText } from "../builder/entry-text.js";
import { pick, searchable } from "../builder/picker.js";
import { formRecipe, secondForm } from "../builder/second-form.js";
import { dialog } from "../common/dialog.js";
import { button, h, toast } from "../common/dom.js";
import { menu } from "../common/menu.js";
import { addRecipe } from "./recipes.js";

export function roster(setup, side, title) {
  const rows = setup.rows[side].map((row, at) => rowView(setup, side, row, setup.review[side][at]));
  return h(`section.panel.stack.${side}`, { "aria-label": title },
    h("h2.side-name", title),
    rows.length ? h("ul.entries", rows) : h("p.empty", "Nobody yet."),
    h(".row", button(`Add to the ${side}…`, () => addTo(setup, side), "", { "data-key": side })));
}

function rowView(setup, side, row, shown) {
  const { campaign } = setup;
  const rows = () => setup.data[side];
  // Clicks can come faster than the redrawing, so a row is found afresh each time.
  const splice = (change) => () => {
    const at = rows().indexOf(row);
    if (at >= 0) change(at);
    return setup.changed();
  };
  const replace = (written) => splice((at) => (rows()[at] = { ...asRow(written), row: row.row }))();
  const remove = async () => {
    const at = rows().indexOf(row);
    if (row.member) setup.data.left_out = [...[setup.data.left_out ?? []].flat(), row.member];
    await splice(() => rows().splice(at, 1))();
    toast(`Took ${shown.name} out of this encounter.`, "", ["Undo", () => (rows().splice(at, 0, row), setup.changed())]);
  };
  const step = (by, sign, verb) => button(sign, splice(() => (row.count = Math.max(1, Number(row.count ?? shown.count) + by))), "repeats",
    { "aria-label": `${verb} ${shown.name}`, "data-key": `${side} ${shown.name} ${by}` });
  const drop = button("✕", remove, "", { "aria-label": `Remove ${shown.name}` });
  const place = setup.rows[side].indexOf(row);
  const move = (by) => splice((at) => rows().splice(Math.max(0, at + by), 0, ...rows().splice(at, 1)));
  const edit = () => editInPlace(setup.scope(side), campaign.combatantForm, row, replace);
  const member = campaign.about.party.find(({ id }) => id === row.member);
  async function follow() {
    const before = structuredClone(setup.data);
    await replace({ member: row.member });
    if (member && member.name !== shown.name) await setup.scope(side).renamed({ shelf: "characters", old: shown.name, new: member.name });
    toast(`${shown.name} follows the party again.`, "", ["Undo", () => setup.replace(before)]);
  }
  async function editForm() {
    const scope = setup.scope(`${side}/${row.member ?? row.row}`);
    const about = { form: campaign.combatantForm, written: row, scene: scope.scene() };
    const data = await campaign.post("open", about);
    await secondForm(scope, data, async () => replace(await campaign.post("close", { ...about, data })));
  }
  const tools = menu(`More for ${shown.name}`, [
    [row.member ? "Edit for this encounter" : "Edit", edit],
    (shown.changed.length > 0 || row.even_if_absent) && ["Follow the party again", follow],
    shown.away && member && ["Takes part anyway", splice(() => (row.even_if_absent = true))],
    formRecipe(campaign) && ["Second form…", editForm],
    campaign.words.recipes.length > 0 && ["Add from a recipe…", () => addRecipe(setup, row)],
    [shown.arrives ? "Change when it arrives…" : "Arrives later…", () => arrival(setup, row, shown.name)],
    side === "enemies" && [shown.concealed ? "Show to the players" : "Hide from the players", splice(() => (row.concealed = !shown.concealed))],
    !row.member && ["Make a copy", splice((at) => rows().splice(at + 1, 0, structuredClone(row)))],
    place > 0 && ["Move up", move(-1)],
    place < setup.rows[side].length - 1 && ["Move down", move(1)],
    ["Remove", remove],
  ]);
  return h("li.entry",
    entryText({ ...shown, name: button(shown.name, edit, "link", { "aria-label": `Edit ${shown.name}`, title: "Edit" }) },
      shown.away && member && h("span.chip", "Absent"),
      row.even_if_absent && h("span.chip.notable", "Even if absent"),
      shown.changed.length > 0 && h("span.chip.notable", { title: "These no longer follow the party" }, `Changed here: ${shown.changed.join(", ")}`),
      shown.down && h("span.chip.status", "Starts down"),
      shown.dial && h("span.chip", `Skill: ${shown.dial}`),
      shown.concealed && h("span.chip.secret", "Hidden"), shown.arrives && h("span.chip.charges", shown.arrives)),
    h(".stepper", row.member ? drop : [shown.count > 1 ? step(-1, "−", "One fewer") : drop, h("b", shown.count), step(1, "+", "One more")]),
    tools);
}

function arrival(setup, row, name) {
  const { words, combatantForm } = setup.campaign;
  const field = words.forms[combatantForm].fields.find(({ key }) => key === "arrives");
  const set = (condition) => ((row.arrives = condition ?? null), setup.changed());
  if (!row.arrives) set("round >= 3");
  dialog(`${name} arrives when…`, (close) => [
    control(field.control, row.arrives, set, { ...setup.scope("arrival"), field }),
    h("footer", button("Is there from the start", () => (set(), close()), "quiet"), button("Done", close, "primary")),
  ]);
}

const asRow = (written) => (typeof written === "string" ? { use: written } : written);

async function addTo(setup, side) {
  const { campaign } = setup;
  const add = (...added) => {
    for (const row of added.map(asRow)) {
      const same = setup.data[side].find((one) => JSON.stringify({ ...one, count: undefined, row: undefined }) === JSON.stringify(row));
      if (same) same.count = Number(same.count ?? 1) + 1;
      else setup.data[side].push(structuredClone(row));
    }
    return setup.changed();
  };
  const left = side === "party" ? campaign.about.party.filter(({ id }) => !setup.data.party.some((row) => row.member === id)) : [];
  const saved = side === "party" ? await campaign.get("parties") : [];
  const members = () => searchable(left.map((one) => {
    const take = button("Add", () => (take.remove(), add({ member: one.id, even_if_absent: one.absent || undefined })), "", { "aria-label": `Add ${one.name}` });
    return h("li.entry", entryText(one, one.absent && h("span.chip", "Absent")), take);
  }));
  const parties = (close) => h("ul.entries.scroller", saved.map(({ name, members, as_they_are, rested }) =>
    h("li.entry", h(".grow", h("b", name), members.map((one) => h("p.small.muted", `${one.name}: ${one.summary}`))),
      button("As they are", () => (close(), add(...as_they_are))),
      button("After a rest", () => (close(), add(...rested))))));
  pick(setup.scope(side), {
    title: `Add to the ${side}`,
    form: campaign.combatantForm,
    add: (written) => add(written),
    tabs: [left.length > 0 && ["Your party", members], saved.length > 0 && ["Saved parties", parties]].filter(Boolean),
    first: side === "enemies" ? "Bestiary" : left.length ? "Your party" : "Characters",
  });
}
