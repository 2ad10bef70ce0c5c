// The legend: an entry for each colour and line that this step draws, and for no other.

import { element, part } from "./controls.js";
import { page } from "./data.js";
import { cellsOf } from "./film.js";
import { swatch, UNMARKED } from "./panels.js";

/** @import { Cell, Frame } from "./film.js" */

/** What stays comes first, so that the legend moves little from step to step. */
const TONE_ORDER = ["wall", "hole", "given", "faint", "trail", "waiting", "chosen", "read", "placed", "undone", "bad"];
const MOST_SHADES = 3;

/** @type {(tone: string, shade?: number, isBroken?: boolean) => Cell} */
const sample = (tone, shade = 0, isBroken = false) => ["", tone, 0, shade, isBroken];

/**
 * @param {Frame} frame
 * @param {boolean} hasRings Whether cells are ringed as different from the correct run.
 */
export function drawLegend({ panels, role }, hasRings) {
  const words = role === "solution" ? page.solution_legend : page.legend;
  // Tables and lists have titles that say what they hold.
  const drawings = panels.filter(([form]) => form.kind === "board" || form.kind === "graph");
  const cells = drawings.flatMap(cellsOf);
  // A shade takes the place of a tone's colour, but not of its outline.
  const tones = new Set(cells.filter(([, tone, , shade]) => shade === 0 || !UNMARKED.includes(tone)).map(([, tone]) => tone));
  const shades = [...new Set(cells.map(([, , , shade]) => shade))].filter(Boolean).sort().slice(0, MOST_SHADES);
  const lineTones = new Set(drawings.flatMap(([, , lines]) => lines.filter(({ points }) => points.length > 0).map(({ tone }) => tone)));

  /** @type {HTMLElement[]} */
  const entries = [];
  /** @type {(kind: string, meaning: string, drawn: Element) => void} */
  const add = (kind, meaning, drawn) => {
    const entry = element("li", "", drawn, element("span", "", meaning));
    entry.dataset.kind = kind;
    entries.push(entry);
  };
  if (shades.length > 0) add("shades", words.shades, swatch(shades.map((shade) => sample("plain", shade))));
  if (cells.some(([, , , , isBroken]) => isBroken)) add("broken", words.broken, swatch([sample("plain", 0, true)]));
  for (const tone of TONE_ORDER) {
    if (tones.has(tone)) add(tone, words[tone], swatch([sample(tone)]));
    // A line through cells of its own tone needs no second entry.
    const meaning = words[`line-${tone}`] ?? (tones.has(tone) ? undefined : words[tone]);
    if (lineTones.has(tone) && meaning) add(`line-${tone}`, meaning, swatch([sample("plain")], tone));
  }
  if (hasRings) add("differs", page.words.differs, swatch([sample("plain")], undefined, true));
  part("legend").replaceChildren(...entries);
}
