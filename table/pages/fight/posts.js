// Players' posts that the GM pastes. Each waits for its author's turn, and for the GM's click.

import { dialog, form } from "../common/dialog.js";
import { button, field, h, kbd, select } from "../common/dom.js";
import { onChosen } from "./menus.js";
import { improvise } from "./rulings.js";

export function pastePosts(table) {
  const text = h("textarea.prose", { rows: 12, required: true, placeholder: "Kain: I backstab the left crystal.\nRosa: Cure on Kain." });
  dialog("Paste the players' posts", (close) =>
    form("Read them", async () => (await table.send({ type: "paste", text: text.value }), close()),
      field("A round's posts, with the names over them", text, "Each is matched to its author's actions when their turn comes. Nothing is done until you confirm it.")), "wide");
}

export function postsPanel(table, opener) {
  const { posts, fighters } = table.view;
  const party = fighters.filter(({ side }) => side === "party").map(({ id, name }) => [id, name]);
  const assign = (post, who) => table.send({ type: "assign", post: post.id, who });
  const putAway = (post) => button("✕", () => assign(post, null), "quiet.compact", { "aria-label": "Put this post away" });
  const author = (post) => onChosen(
    select([["", post.handle ? `Who is ${post.handle}?` : "Whose is this?"], ...party], post.who ?? "", { "aria-label": "Author", "data-key": `author ${post.id}` }),
    (who) => who && assign(post, who));

  function due(post) {
    const option = ({ move, target, label }, at) => {
      const act = () => table.send({ type: "act", who: post.who, move, target });
      return post.doubt ? button(label, act, post.options.length > 1 ? "" : "primary", { "data-key": `meant ${at}` })
        : button([label, kbd("Space")], act, "primary", { "data-shortcut": " ", "data-key": "meant", "aria-label": `Confirm ${label}` });
    };
    return h("li.post.due",
      h(".row", author(post), h("span.grow"), putAway(post)),
      h("blockquote", { tabIndex: 0 }, post.text),
      post.doubt && h("p.small.caution", post.doubt),
      h(".row", post.options.map(option), post.doubt && button("Improvise it…", opener(improvise, post.who, post.text), "quiet")));
  }
  const waiting = (post) => h("li.post.row", author(post), h("span.grow.excerpt", { title: post.text }, post.text), putAway(post));
  return [posts.filter((post) => post.options).map(due), posts.filter((post) => !post.options).map(waiting)];
}
