// Entries and whole sheets typed in words, each line beside what was understood of it.

import { keptText } from "../campaign/drafts.js";
import { latestOnly } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { button, counted, field, fill, h } from "../common/dom.js";
import { entryText } from "./entry-text.js";
import { assistantButton, choicesView, keeper } from "./mending.js";

function lineView(line, keep, ...tools) {
  const tone = line.warnings.length ? "doubt" : line.description ? "understood" : "note";
  return h(`li.read-line.${tone}`,
    h(".grow",
      h("p.typed", line.text),
      line.description ? h("p.small", line.description) : !line.warnings.length && h("p.small.muted", "Kept as a note."),
      line.warnings.map((warning) => h("p.small.caution", warning)),
      choicesView(line, keep)),
    tools);
}

/**
 * `use(data, {adjusting, more, done})` gets an entry, to take as it is or to adjust in a form first.
 * `more` says that other lines are left, and `done` is to be called once the entry is safe.
 */
export async function wordsPane(scope, shelf, use, buttons) {
  const { campaign } = scope;
  const ask = latestOnly(200);
  const lines = h("ul.read-lines", { "aria-live": "polite" });
  const help = h("div");
  const keep = keeper(campaign, read);
  const text = h("textarea.prose", { rows: 3, placeholder: campaign.words.word_examples[shelf], oninput: read });
  const draft = await keptText(campaign, `${scope.key}/words`, text);

  async function read() {
    const found = await ask(() => (text.value.trim() ? campaign.post("words", { shelf, text: text.value }) : []))
      .catch((error) => [{ text: "", warnings: [error.message] }]);
    const more = found?.length > 1;
    const take = (line) => (adjusting) => use(line.data, { adjusting, more, done: () => more || draft.forget() });
    if (!found) return;
    fill(lines, found.map((line) => lineView(line, keep, line.data && buttons(line.data.name, take(line)))));
    fill(help, assistantButton(campaign, found, () => ({ shelf, text: text.value }), keep));
  }

  read();
  return h(".stack", field("In words", text, "As a player would write it, with its name first. One on each line."), lines, help);
}

export async function typeInWords(scope, shelf, add) {
  const pane = await wordsPane(scope, shelf, (data, { more, done }) => (add(data), more || box.close(), done()),
    (name, take) => button("Add", () => take(false), "", { "aria-label": `Add ${name}` }));
  const box = dialog("Type it in words", () => pane, "wide");
}

/** `use(data, {adjusting, posted, done})` is as for words. `posted` is the text of the sheet. */
export async function sheetPane(scope, use, label = "Add this character") {
  const { campaign } = scope;
  const ask = latestOnly(250);
  const result = h(".stack.sheet-reading", { "aria-live": "polite" });
  const text = h("textarea", { rows: 18, placeholder: campaign.words.sheet_example, oninput: show });
  const draft = await keptText(campaign, `${scope.key}/sheet`, text);
  const read = () => campaign.post("read-sheet", { text: text.value });
  const keep = keeper(campaign, show);
  let rewording; // a reading that was already on its way must not take this box away

  async function show() {
    rewording = null;
    const found = await ask(() => (text.value.trim() ? read() : {})).catch((error) => ({ fault: error.message }));
    if (!found || rewording?.isConnected) return;
    if (!found.data) return fill(result, h(found.fault ? "p.fault" : "p.muted", found.fault ?? "What is understood of each line shows here."));
    const open = found.lines.filter((line) => line.warnings.length).length + found.warnings.length;
    fill(result,
      h(".entry", entryText(found), h(`span.chip.${open ? "notable" : "boost"}`, open ? `${counted(open, "thing")} to look at` : "All understood")),
      h("div", assistantButton(campaign, found.lines, () => ({ text: text.value }), keep)),
      h("ul.read-lines",
        found.warnings.map((warning) => h("li.read-line.doubt", h("p.small.caution", warning))),
        found.lines.map((line) => {
          const view = lineView(line, keep, button("Reword", () => reword(line, view), "quiet.compact", { "aria-label": `Reword line ${line.number}` }));
          return view;
        })));
  }

  function reword(line, view) {
    const all = text.value.split("\n");
    const span = line.last - line.number + 1;
    const box = h("textarea", { rows: span + 1, value: all.slice(line.number - 1, line.number - 1 + span).join("\n"), "aria-label": `Line ${line.number}` });
    const apply = () => {
      all.splice(line.number - 1, span, box.value);
      text.value = all.join("\n");
      text.dispatchEvent(new Event("input"));
    };
    view.querySelector(".typed").replaceWith(box);
    view.lastChild.replaceWith(button("Read again", apply, "compact"));
    (rewording = box).focus();
  }

  async function take(adjusting) {
    const found = await read();
    if (found.fault) throw new Error(found.fault);
    await use(found.data, { adjusting, posted: text.value, done: () => draft.forget() });
  }

  show();
  const pane = form(label, () => take(false),
    h(".two-columns", field("Character sheet", text, "As the player posted it: plain text, BBCode or Markdown."), result));
  pane.querySelector("footer .primary").before(button("Adjust in a form…", () => take(true)));
  return pane;
}
