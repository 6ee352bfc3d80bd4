// Lengths of time, in words.

import { counted } from "../common/dom.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/** In the largest unit that it fills exactly, or at least twice. */
export function duration(seconds) {
  const fits = ([, length]) => seconds === length || seconds >= 2 * length;
  const [name, length] = UNITS.find(fits) ?? ["second", 1];
  return counted(Math.round(seconds / length), name);
}
