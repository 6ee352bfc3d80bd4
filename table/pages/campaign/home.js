// The first screen: fights to go on with, and encounters to start from.

import { call, get, post } from "../common/api.js";
import { brand, button, capital, fill, guarded, h, toast } from "../common/dom.js";
import { keptDraft, openDraft } from "./draft.js";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function homeScreen() {
  const main = h("main.page");
  const draw = async () => fill(main, sections(await get("shelf"), draw));
  await draw();
  return [h("header.top", brand("#"), h("span.muted", "The GM's table")), main];
}

function sections(shelf, redraw) {
  const remover = (kind, { id }, name) =>
    button("✕", async () => {
      toast(`Moved to ${(await call("DELETE", `shelf/${kind}/${id}`)).file}`);
      await redraw();
    }, "quiet.remove", { "aria-label": `Put away ${name}`, title: "Put away" });
  const games = shelf.games.map((one) =>
    tile(one, `#game/${one.id}`, one.title, one.status, when.format(1000 * one.saved), remover("games", one, one.title)));
  const encounter = (one, more) =>
    tile(one, `#setup/${one.id}`, one.name, one.description || one.file, one.sizes?.join(" against "), more);
  const parties = shelf.parties.map((one) =>
    tile(one, `#setup/party-${one.id}`, one.name, one.members?.map((member) => member.name).join(", "),
      "Set up their next fight", remover("parties", one, one.name)));
  const draft = keptDraft();
  return [
    h("section.hero",
      h("h1", "Run a fight"),
      h("p.muted", "You tell the story. The table keeps the rules, the dice and the monsters."),
      h(".row",
        h("a.button.primary", { href: "#setup/new-tension" }, "Build a Tension encounter"),
        h("a.button", { href: "#setup/new-psy" }, "Build a Psy encounter"),
        uploader(),
        draft && h("a.button", { href: "#setup" }, `Back to setting up “${draft.name}”`))),
    shelfOf("Your fights", games),
    shelfOf("Your parties", parties),
    shelfOf("Your encounters", shelf.encounters.map((one) => encounter(one, remover("encounters", one, one.name)))),
    shelfOf("Ready to play", shelf.bundled.map((one) => encounter(one))),
    h("p.muted.small", `Everything you save is in ${shelf.folder}`),
  ];
}

const shelfOf = (title, tiles) => tiles.length > 0 && h("section", h("h2", title), h("ul.tiles", tiles));

function tile(entry, href, title, text, detail, more) {
  const content = entry.error
    ? h(".tile", h("h3", title), h("p.fault", entry.error))
    : h("a.tile", { href }, h("h3", title), h("p", text),
        h(".row", h(`span.chip.${entry.ruleset}-rules`, capital(entry.ruleset)), h("span.muted.small", detail)));
  return h("li", content, more);
}

async function textOf(file) {
  if (file.size > 1_000_000) throw new Error(`${file.name}: the file is larger than the limit of 1 MB`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name}: not UTF-8 text; save the file as UTF-8`);
  }
}

function uploader() {
  const onchange = guarded(async () => {
    const [file] = input.files;
    input.value = "";
    openDraft(await post("read/encounter", { name: file.name, text: await textOf(file) }));
  });
  const input = h("input", { type: "file", accept: ".yaml,.yml,.txt", hidden: true, onchange });
  return [input, button("Open an encounter file…", () => input.click())];
}
