// Shows a picture that the engine drew. As an image it runs no script, and its styles stay its own.

import { h } from "./dom.js";

/** Sized in rem, a picture grows with the text on a large screen. */
const PIXELS_PER_REM = 14;

/**
 * @param {string} svg
 * @param {string} description
 */
export function drawing(svg, description) {
  const image = h("img", { class: "drawing", alt: description, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  image.addEventListener("load", () => (image.style.width = `${image.naturalWidth / PIXELS_PER_REM}rem`));
  return image;
}
