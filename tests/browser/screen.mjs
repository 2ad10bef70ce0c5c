// What a reader sees on a replay page. `faultsOnScreen` is sent to the browser, so it can use nothing outside itself.

/**
 * Goes through some steps of the run that is open, and lists all that a reader could not see or read.
 * @param {number} mostSteps How many, evenly spread. The present step and the last are always among them.
 */
export function faultsOnScreen(mostSteps) {
  const { document, innerWidth, innerHeight, Event, getComputedStyle } = globalThis;
  const LEAST_TEXT_PIXELS = 9.5;
  const LEAST_BOARD_PIXELS = 140;
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];

  /** Whether its top and its bottom are on the screen, with nothing over them. */
  function isInView(node) {
    const { left, top, bottom } = node.getBoundingClientRect();
    const isOnTop = (y) => node.contains(document.elementFromPoint(left + 8, y));
    return bottom <= innerHeight + 1 && isOnTop(top + 2) && isOnTop(bottom - 2);
  }

  function hiddenParts(isLast) {
    const litLine = one("#code [aria-current=step]");
    const parts = [one("#sentence"), one("#boards"), ...(litLine ? [litLine] : []), ...(isLast ? [one("#answer")] : [])];
    const faults = parts.filter((node) => !isInView(node)).map((node) => `${node.id || "the lit line"} is out of view`);
    const { clientHeight, scrollHeight } = one("#boards");
    if (clientHeight < Math.min(scrollHeight, LEAST_BOARD_PIXELS)) faults.push("the boards have no room");
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
    return faults;
  }

  function smallTexts() {
    const scales = new Map(all("#stage figure svg").map((drawing) => [drawing, drawing.getScreenCTM().a]));
    const pixels = (text) => parseFloat(getComputedStyle(text).fontSize) * scales.get(text.ownerSVGElement);
    const small = all("#stage figure text").find((text) => pixels(text) < LEAST_TEXT_PIXELS);
    return small ? [`"${small.textContent}" is ${pixels(small).toFixed(1)} px`] : [];
  }

  /** The legend's samples are drawn as the boards are, so the two must have the same classes. */
  function legendFaults() {
    const kindsIn = (selector) => {
      const kinds = new Set();
      for (const { classList } of all(`:is(${selector}) :is(.ground, .mark, .line:not([points=""]), .broken, .differs)`)) {
        const [shape, tone, shade] = classList;
        const isShaded = shape === "ground" && shade !== "shade0";
        kinds.add(isShaded ? "shades" : (tone ?? shape));
      }
      kinds.delete("plain");
      return kinds;
    };
    const drawn = kindsIn("figure.board, figure.graph");
    const listed = kindsIn("#legend");
    for (const { classList } of all(".edge:not(.plain)")) drawn.add(classList[1]);
    return [
      ...[...drawn].filter((kind) => !listed.has(kind)).map((kind) => `the legend omits ${kind}`),
      ...[...listed].filter((kind) => !drawn.has(kind)).map((kind) => `the legend has ${kind} in vain`),
      ...all("#legend span").filter((words) => /^(undefined)?$/.test(words.textContent)).map(() => "an entry has no words"),
    ];
  }

  const slider = one("#slider");
  const last = Number(slider.max);
  const spread = Array.from({ length: mostSteps }, (_, at) => Math.floor((at * last) / mostSteps));
  return [...new Set([Number(slider.value), ...spread, last])].flatMap((step) => {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    const faults = [...hiddenParts(step === last), ...smallTexts(), ...legendFaults()];
    if (one("#sentence").textContent === "") faults.push("there is no sentence");
    return faults.map((fault) => `${one("#replays").value}, step ${step + 1}: ${fault}`);
  });
}
