// A question that has to be answered before something can go on.

import { dialog } from "../common/dialog.js";
import { button, h } from "../common/dom.js";

/** `answers` are [label, value] pairs, the usual one last. Closing the dialog throws `refusal`. */
export const ask = (title, content, answers, refusal) => new Promise((resolve, reject) => {
  const buttons = (close) => answers.map(([label, value], at) => button(label, () => (resolve(value), close()), at === answers.length - 1 ? "primary" : ""));
  dialog(title, (close) => [content, h("footer", buttons(close))]).addEventListener("close", () => reject(refusal));
});
