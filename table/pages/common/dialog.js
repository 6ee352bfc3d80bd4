// Dialogs and their forms.

import { button, h } from "./dom.js";

/** `build` gets a function that closes the dialog, and gives its content. */
export function dialog(title, build, style = "") {
  const box = h(`dialog.${style}`, { "aria-label": title, onclose: () => box.remove() });
  const close = () => box.close();
  const dismiss = () => box.dispatchEvent(new Event("cancel", { cancelable: true })) && close(); // as Esc does
  const content = h(".content", build(close));
  box.append(h("header", h("h2", title), button("✕", dismiss, "quiet", { "aria-label": "Close" })), content);
  document.body.append(box);
  box.showModal();
  (content.querySelector("[autofocus]") ?? content.querySelector("input, select, textarea, button"))?.focus();
  return box;
}

/** A form that shows why `submit` failed, and keeps what was typed. */
export function form(label, submit, ...children) {
  const fault = h("p.fault", { role: "alert" });
  const go = h("button.primary", { type: "submit" }, label);
  async function onsubmit(event) {
    event.preventDefault();
    if (go.disabled) return;
    go.disabled = true;
    fault.textContent = "";
    try {
      await submit();
    } catch (error) {
      fault.textContent = error.message;
    }
    go.disabled = false;
  }
  return h("form.stack", { onsubmit }, children, h("footer", fault, go));
}
