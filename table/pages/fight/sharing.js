// For the players: their link, and the round as a forum post.

import { get } from "../common/api.js";
import { dialog } from "../common/dialog.js";
import { button, check, copy, field, guarded, h, segments, select } from "../common/dom.js";

export const STYLES = [["bbcode", "BBCode"], ["markdown", "Markdown"], ["plain", "Plain text"]];
export const forumStyle = () => localStorage.getItem("style") ?? "bbcode";

export function roundPost(table) {
  const { round, post_round } = table.view;
  const text = h("textarea", { rows: 15, readOnly: true, "aria-label": "The post" });
  let latest = 0;
  const refresh = guarded(async () => {
    const mine = ++latest;
    const query = `style=${forumStyle()}&dice=${dice.control.checked}${which.value && `&round=${which.value}`}`;
    const post = await get(`${table.path}/post?${query}`);
    if (mine === latest) text.value = post.text;
  });
  const rounds = Array.from({ length: round }, (_, at) => [round - at, `Round ${round - at}`]);
  const which = select([...rounds, ["", "The whole fight"]], post_round, { "aria-label": "Round", onchange: refresh });
  const dice = check("Show dice", true, refresh);
  refresh();
  dialog("Forum post", () => [
    h(".row", which, segments("Markup", STYLES, forumStyle(), (style) => (localStorage.setItem("style", style), refresh())), dice),
    text,
    h("footer", h("p.muted.small.grow", "It holds only what the players may know."), button("Copy", () => copy(text), "primary", { autofocus: true })),
  ], "wide");
}

export function playersLink(table) {
  const { addresses } = table.options;
  const path = `/players#${table.id}.${table.view.players_key}`;
  const hosts = addresses.length ? addresses.map((address) => `${address}:${location.port}`) : [location.host];
  const row = (host) => {
    const link = h("input", { value: `http://${host}${path}`, readOnly: true });
    return h(".row.bottom", h(".grow", field("The players' link", link)), button("Copy", () => copy(link)));
  };
  const { review, paused_at } = table.view.settings;
  const setting = (key, label, on) => check(label, on, guarded(({ target }) => table.send({ type: "prefer", [key]: target.checked })));
  dialog("Players' view", () => [
    h("p", "They see the fight as it goes, and can change nothing. Enemies' health is in words, and modifiers, rulings and hidden combatants are left out."),
    hosts.map(row),
    !addresses.length && h("p.muted.small", "This link works on this computer, say on a second screen. For phones and tablets on your network, start the table with “foecraft table --share”."),
    h(".stack.tight",
      setting("review", "Let me look the enemies' rolls over before they see them", review),
      setting("paused", "Pause their view altogether", Boolean(paused_at))),
    h("footer", h("a.button.primary", { href: path, target: "_blank", rel: "noopener" }, "Open it")),
  ]);
}
