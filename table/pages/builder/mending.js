// A player's line that waits for the GM: the choices for it, and the GM's own assistant.

import { latestOnly } from "../common/api.js";
import { dialog } from "../common/dialog.js";
import { button, copy, counted, field, fill, h } from "../common/dom.js";

/** `readAgain` is called once the readings are kept. */
export function keeper(campaign, readAgain) {
  return async (...readings) => {
    await campaign.post("readings", { readings });
    await readAgain();
  };
}

export function choicesView(line, keep) {
  if (line.is_mended) return button("Forget my reading", () => keep({ words: line.text }), "quiet.compact");
  return line.choices?.length > 0 && h("ul.meanings", { "aria-label": "What it may mean" },
    line.choices.map((choice) => h("li",
      button([h("strong", choice.label), h("span.small", choice.description)], () => keep(choice.reading), "meaning"))));
}

/** `typed()` gives the text, and the shelf unless it is a whole sheet. */
export function assistantButton(campaign, lines, typed, keep) {
  const waiting = lines.filter((line) => line.waits).length;
  return waiting > 0 && button(`Ask your assistant about ${counted(waiting, "line")}…`, async () => {
    const asked = typed();
    const { prompt } = await campaign.post("prompt", asked);
    dialog("Ask your own assistant", (close) => assistantPane(campaign, asked, prompt, keep, close), "wide");
  });
}

function assistantPane(campaign, asked, prompt, keep, close) {
  const ask = latestOnly(200);
  const question = h("textarea", { rows: 4, readOnly: true, value: prompt });
  const answer = h("textarea", { rows: 4, oninput: show });
  const result = h(".stack", { "aria-live": "polite" });
  const accepted = new Set();

  async function show() {
    const found = await ask(() => (answer.value.trim() ? campaign.post("answer", { ...asked, answer: answer.value }) : []))
      .catch((error) => error);
    if (found instanceof Error) fill(result, h("p.fault", found.message));
    else if (found) list(found);
  }

  function list(offers) {
    const open = offers.filter((offer) => offer.reading && !accepted.has(offer.text));
    const accept = async (...chosen) => {
      await keep(...chosen.map((offer) => offer.reading));
      chosen.forEach((offer) => accepted.add(offer.text));
      if (offers.every((offer) => accepted.has(offer.text))) close();
      else list(offers);
    };
    fill(result,
      h("ul.read-lines", offers.map((offer) => h(`li.read-line.${offer.reading && !offer.warnings.length ? "understood" : "doubt"}`,
        h(".grow", h("p.typed", offer.text), h("p.small", offer.description), offer.warnings.map((warning) => h("p.small.caution", warning))),
        open.includes(offer) ? button("Accept", () => accept(offer), "compact") : offer.reading && h("span.chip.boost", "Accepted")))),
      open.length > 1 && button(`Accept all ${open.length}`, () => accept(...open), "primary"));
  }

  return h(".stack",
    field("1. Paste this into any chat model", question, "It holds the rules' reference and the lines that wait. Foecraft sends nothing anywhere."),
    h("div", button("Copy the prompt", () => copy(question))),
    field("2. Paste its whole reply here", answer, "Each line shows what would be played. Compare that with the player's words before you accept it."),
    result);
}
