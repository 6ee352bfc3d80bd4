// How an entry is named and shown in a list.

import { h } from "../common/dom.js";

export const nameOf = (written) => (written?.constructor === Object ? (written.name ?? written.use) : written);

/** A name, the facts beside it and what it does, as the server summed them up. */
export const entryText = ({ name, summary, text, fault, description }, ...chips) =>
  h(".grow", { title: description },
    h(".entry-name", h("b", name), summary && h("span.muted.small", summary), chips),
    fault ? h("p.small.fault", fault) : text && h("p.small.muted", text));
