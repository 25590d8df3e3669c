// The frame of a chart, and charts of bars.

import * as Dom from "page/dom.js";
import * as Numbers from "page/numbers.js";
/** @import { Spot } from "page/types.js" */

const { el, svg } = Dom;

/**
 * @typedef {object} Axis
 * @property {number} least
 * @property {number} most
 * @property {string} [unit] If there is one, values are labelled in hundredths, followed by it.
 * @property {boolean} [whole] Whether only whole numbers are labelled.
 */

/** @typedef {{x: number, share: number, exact: string}} Bar */

/** The width of a digit in a label, in pixels. */
const DIGIT_WIDTH = 7;

/** Round values within an axis, labelled with enough digits to differ. @param {Axis} axis @param {number} wanted */
function ticks({ least, most, unit = "", whole }, wanted) {
  const rough = Math.max((most - least) / wanted, whole ? 1 : 0);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((size) => size * decade >= rough) ?? 10);
  const factor = unit ? 100 : 1;
  const places = Numbers.clamp(Math.ceil(-Math.log10(step * factor) - 1e-9), 0, 20);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, at) => {
    const value = (first + at) * step;
    const digits = whole ? Numbers.count(value) : Numbers.fixed(value * factor, places);
    return { value, label: digits + unit };
  });
}

/**
 * Axes and rules, with the functions that place a value.
 * @param {{label: string, width: number, height: number, across: Axis, up: Axis}} chart
 */
export function frame({ label, width, height, across, up }) {
  const upTicks = ticks(up, height / 50);
  const left = Math.max(60, ...upTicks.map((tick) => 8 + DIGIT_WIDTH * tick.label.length));
  const right = width - 24;
  const top = 8;
  const bottom = height - 22;
  /** @type {(axis: Axis, from: number, to: number) => (value: number) => number} */
  const scale =
    ({ least, most }, from, to) =>
    (value) =>
      from + ((to - from) * (value - least)) / (most - least);
  const [x, y] = [scale(across, left, right), scale(up, bottom, top)];
  const element = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...upTicks.flatMap(({ value, label }) => [
      svg("path", { class: "rule", d: `M${left} ${y(value)}H${right}` }),
      svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, label),
    ]),
    ...ticks(across, Math.max(width / (across.whole ? 55 : 110), 4)).map(({ value, label }) =>
      svg("text", { x: x(value), y: height - 5, "text-anchor": "middle" }, label),
    ),
  );
  /** Where the pointer is in the chart. @param {MouseEvent} event @returns {Spot} */
  function pointer(event) {
    const [shareAcross, shareDown] = Dom.share(element, event);
    return [shareAcross * width, shareDown * height];
  }
  return { element, x, y, pointer };
}

/**
 * Proportions as bars. Pointing at one gives its exact counts.
 * @param {string} title
 * @param {string} denominator What the bars are shares of.
 * @param {Bar[]} items In rising order of x.
 * @param {(x: number) => void} [choose]
 */
export function bars(title, denominator, items, choose) {
  const caption = el(
    "figcaption",
    {},
    el("b", {}, title),
    el("span", { class: "muted" }, denominator),
  );
  if (items.length === 0) return el("figure", {}, caption, Dom.note("There are none."));
  const across = {
    least: items[0].x - 0.6,
    most: items[items.length - 1].x + 0.6,
    whole: true,
  };
  const most = Numbers.most(items.map(({ share }) => share)) || 1;
  const up = { least: 0, most, unit: "%" };
  const { element, x, y, pointer } = frame({
    label: `${title}: ${denominator}`,
    width: 360,
    height: 150,
    across,
    up,
  });

  const pitch = x(1) - x(0);
  const width = pitch > 4 ? 0.8 * pitch : Math.max(pitch, 1);
  // A bar that exists is never too low to see.
  const outline = (/** @type {Bar} */ bar) =>
    `M${x(bar.x) - width / 2} ${y(0)}V${Math.min(y(bar.share), y(0) - Math.sign(bar.share))}h${width}V${y(0)}z`;
  const pointed = svg("path", { class: "pointed" });
  element.append(svg("path", { class: "bars", d: items.map(outline).join("") }), pointed);

  const reading = el("p", { class: "reading muted" }, "Point at a bar for its exact counts.");
  /** @param {MouseEvent} event */
  function nearest(event) {
    const [at] = pointer(event);
    return Numbers.best(items, (bar) => -Math.abs(x(bar.x) - at)) ?? items[0];
  }
  element.onpointermove = element.onpointerdown = (event) => {
    const bar = nearest(event);
    pointed.setAttribute("d", outline(bar));
    reading.textContent = `${bar.exact} (${bar.share})`;
  };
  if (choose) element.onclick = (event) => choose(nearest(event).x);
  return el("figure", {}, caption, element, reading);
}
