// For the GM: a campaign's seats, and their links.

import { emptyState, section } from "../campaign/lists.js";
import { call, origins, randomId } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { button, check, copy, field, h, toast } from "../common/dom.js";
import { menu } from "../common/menu.js";

export async function seatsTab(campaign) {
  const about = await campaign.get("seats");
  const change = async (method, path, body) => (await call(method, `${campaign.path}/seats/${path}`, body), campaign.onchange());
  const add = button("Add a player…", () => editSeat(about, change), about.seats.length ? "" : "primary");
  return section("Players", add,
    about.seats.length
      ? h("ul.stack", about.seats.map((seat) => seatRow(about, seat, change)))
      : emptyState("Give each player a private link, and they can take their own turns on a phone."),
    h("p.muted.small", reach(about)));
}

const reach = ({ public_url, addresses }) =>
  public_url ? "Send each link to its player alone: whoever has it can play those characters."
  : addresses.length ? "These links work on your network. For players elsewhere, start the table with --public-url."
  : "These links work only on this computer. Start the table with --share for your network, or with --public-url for players elsewhere.";

function seatRow(about, seat, change) {
  const names = about.members.filter(({ id }) => seat.members.includes(id)).map(({ name }) => name);
  const ask = (title, text, label, act) => () => dialog(title, (close) => form(label, async () => (await act(), close()), h("p", text)));
  const renew = ask(`A new link for ${seat.name}`, "The old link stops working at once. Characters and orders stay.", "Make a new link",
    async () => (await change("POST", `${seat.id}/renew`), toast(`Send ${seat.name} the new link.`)));
  const remove = ask(`Remove ${seat.name}'s seat`, "Its link stops working. The characters stay in the party.", "Remove the seat", () => change("DELETE", seat.id));
  const linkRow = (origin) => {
    const link = h("input.grow", { value: `${origin}/play#${seat.key}`, readOnly: true, "aria-label": `${seat.name}'s link` });
    return h(".row", link, button("Copy", () => copy(link), "", { "aria-label": `Copy ${seat.name}'s link` }));
  };
  return h("li.panel.stack",
    h(".row",
      h("h3", seat.name), h("span.muted.grow", names.length ? `plays ${names.join(", ")}` : "has no character yet"),
      seat.may_spend && h("span.chip", "Spends points"), seat.may_shop && h("span.chip", "Shops"),
      menu(`More for ${seat.name}`, [["Edit", () => editSeat(about, change, seat)], ["Make a new link", renew], ["Remove", remove]])),
    origins(about).map(linkRow));
}

function editSeat({ seats, members, has_points, has_shop }, change, seat) {
  const id = seat?.id ?? randomId();
  const name = h("input", { value: seat?.name ?? "", required: true, maxLength: 80 });
  const plays = members.map((member) => {
    const other = seats.find((one) => one !== seat && one.members.includes(member.id));
    return check(other ? `${member.name} (now ${other.name}'s)` : member.name, seat?.members.includes(member.id) ?? false);
  });
  const [spends, shops] = [check("Level up and spend points", seat?.may_spend ?? false), check("Shop", seat?.may_shop ?? false)];
  const terms = () => ({
    name: name.value,
    members: members.filter((_, at) => plays[at].control.checked).map((member) => member.id),
    may_spend: spends.control.checked,
    may_shop: shops.control.checked,
  });
  dialog(seat ? `${seat.name}'s seat` : "Add a player", (close) =>
    form("Save", async () => (await change("PUT", id, terms()), close()),
      field("The player's name", name),
      h("fieldset", h("legend", "Plays"), plays.length ? plays : h("p.muted", "The party is empty.")),
      (has_points || has_shop) && h("fieldset", h("legend", "Between fights, may"), has_points && spends, has_shop && shops)));
}
