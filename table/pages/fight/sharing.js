// For the players: their link, and the round as a forum post.

import { get, latestOnly, origins } from "../common/api.js";
import { dialog } from "../common/dialog.js";
import { button, check, copy, field, fill, guarded, h, number, segments, select } from "../common/dom.js";

export const STYLES = [["bbcode", "BBCode"], ["markdown", "Markdown"], ["plain", "Plain text"]];
export const forumStyle = () => localStorage.getItem("style") ?? "bbcode";

export function roundPost(table, openWebhook) {
  const { round, post_round } = table.view;
  const parts = h(".stack");
  const newest = latestOnly(0);
  function part(value, at, all) {
    const name = all.length > 1 ? `Part ${at + 1} of ${all.length}` : "The post";
    const text = h("textarea", { rows: all.length > 1 ? 6 : 15, readOnly: true, "aria-label": name, value });
    const copier = button(all.length > 1 ? `Copy part ${at + 1}` : "Copy", () => copy(text), "primary", { "data-key": `copy ${at}` });
    return [text, h(".row", h("span.muted.small.grow", `${name}: ${value.length.toLocaleString("en")} characters`), copier)];
  }
  const refresh = guarded(async () => {
    if (!limit.reportValidity()) return;
    localStorage.setItem("limit", limit.value);
    const given = Object.entries({ style: forumStyle(), dice: dice.control.checked, round: which.value, limit: limit.value });
    const post = await newest(() => get(`${table.path}/post?${new URLSearchParams(given.filter(([, value]) => value !== ""))}`));
    if (post) fill(parts, post.parts.map(part));
  });
  const rounds = Array.from({ length: round }, (_, at) => [round - at, `Round ${round - at}`]);
  const which = select([...rounds, ["", "The whole fight"]], post_round, { "aria-label": "Round", onchange: refresh });
  const dice = check("Show dice", true, refresh);
  const limit = number(localStorage.getItem("limit") ?? "", { min: 200, max: 1e6, placeholder: "Never", onchange: refresh });
  dialog("Forum post", (close) => [
    h(".row", which, segments("Markup", STYLES, forumStyle(), (style) => (localStorage.setItem("style", style), refresh())), dice),
    h("label.row", "Split after", limit, h("span.muted", "characters. Discord takes 2,000.")),
    parts,
    h("footer", h("p.muted.small.grow", "It holds only what the players may know."), button("Post to a channel…", () => (close(), openWebhook()), "quiet")),
  ], "wide");
  refresh().then(() => parts.querySelector("button")?.focus());
}

export function playersLink(table) {
  const { addresses, public_url } = table.options;
  const path = `/players#${table.id}.${table.view.players_key}`;
  const row = (origin) => {
    const link = h("input", { value: origin + path, readOnly: true });
    return h(".row.bottom", h(".grow", field("The players' link", link)), button("Copy", () => copy(link)));
  };
  const { review, paused_at } = table.view.settings;
  const setting = (key, label, on) => check(label, on, guarded(({ target }) => table.send({ type: "prefer", [key]: target.checked })));
  dialog("Players' view", () => [
    h("p", "They see the fight as it goes, and can change nothing. Enemies' health is in words, and modifiers, rulings and hidden combatants are left out."),
    origins(table.options).map(row),
    !addresses.length && !public_url && h("p.muted.small", "This link works on this computer, say on a second screen. For phones and tablets on your network, start the table with “foecraft table --share”."),
    h(".stack.tight",
      setting("review", "Let me look the enemies' rolls over before they see them", review),
      setting("paused", "Pause their view altogether", Boolean(paused_at))),
    h("footer", h("a.button.primary", { href: path, target: "_blank", rel: "noopener" }, "Open it")),
  ]);
}
