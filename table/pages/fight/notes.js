// The GM's own notes and countdowns.

import { dialog, form } from "../common/dialog.js";
import { button, check, field, h, number, select } from "../common/dom.js";

export function editNotes(table) {
  const { fighters, notes } = table.view;
  const text = h("input", { required: true, maxLength: 120, placeholder: "The bridge gives way", autofocus: true });
  const who = select([["", "The whole fight"], ...fighters.map(({ id, name }) => [id, name])], "");
  const rounds = number("", { min: 1, max: 999 });
  const secret = check("Hidden from the players", false);
  const present = [...notes, ...fighters.flatMap(({ marks }) => marks.filter(({ note }) => note))];
  dialog("Notes and countdowns", (close) => {
    const send = async (command) => (await table.send(command), close());
    const row = ({ text: shown, note }) => h("li.row",
      h("span.grow", note.who && h("b", `${table.fighter(note.who)?.name}: `), shown),
      button("Remove", () => send({ type: "remove_note", text: note.text, who: note.who }), "compact", { "aria-label": `Remove ${note.text}` }));
    const add = () => send({ type: "note", text: text.value, who: who.value || null, rounds: rounds.valueAsNumber || null, secret: secret.control.checked });
    return [
      h("ul.stack", present.map(row)),
      form("Add it", add,
        field("Note", text, "The rules take no notice of it."),
        h(".fields", field("On", who), field("Runs out in so many rounds", rounds, "Blank if it stays")),
        secret),
    ];
  });
}
