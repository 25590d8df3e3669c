// The listed boards, plotted on two measures and summed up by configuration.

import { Catalogue } from "page/catalogue.js";
import * as Charts from "page/charts.js";
import * as Dom from "page/dom.js";
import * as Inputs from "page/inputs.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as Palette from "page/palette.js";
import * as State from "page/state.js";
/** @import { Axis } from "page/charts.js" */
/** @import { Entry } from "page/data-types.js" */
/** @import { Tab } from "page/types.js" */

const { el, svg, field } = Dom;
/** How far from a point a click still chooses it, in pixels. */
const REACH = 24;

/** @typedef {{entry: Entry, across: number, up: number}} Point */

/** The measures that are plotted until the reader chooses: the first pair that the board has. */
const USUAL_AXES = [
  { across: "occupancy", up: "mean_run" },
  { across: "dead_ends", up: "route_steps" },
];

/** @param {Catalogue} catalogue */
function chosenAxes(catalogue) {
  const { selected } = catalogue;
  const usual =
    USUAL_AXES.find(({ across }) => selected && catalogue.has(selected, across)) ?? USUAL_AXES[0];
  return { across: State.now.across || usual.across, up: State.now.up || usual.up };
}

/** @param {string} measure @param {number[]} values @returns {Axis} */
function axis(measure, values) {
  const least = Numbers.least(values);
  const most = Numbers.most(values);
  // Values that differ only by rounding are one value.
  const isSpread = most - least > 1e-9 * Math.abs(most);
  const margin = (isSpread ? most - least : Math.abs(most) || 1) / 20;
  const { unit, mazeTally } = Measures.ALL[measure];
  return { least: least - margin, most: most + margin, unit, whole: Boolean(mazeTally) };
}

/** @param {Catalogue} catalogue @param {Point[]} points @param {(source: string) => string} colourOf */
function plot(catalogue, points, colourOf) {
  const { across, up } = chosenAxes(catalogue);
  const label = `${Measures.fullLabel(up)} (up) against ${Measures.fullLabel(across).toLowerCase()} (across)`;
  const width = Math.min(Dom.byId("tab").clientWidth, 900);
  const { element, x, y, pointer } = Charts.frame({
    label: `${label}; the arrow keys move between boards`,
    width,
    height: Math.min(width, 380),
    across: axis(
      across,
      points.map((point) => point.across),
    ),
    up: axis(
      up,
      points.map((point) => point.up),
    ),
  });
  element.style.maxWidth = `${width}px`;
  Object.entries({ tabindex: "0", name: "plot", role: "application" }).forEach((pair) =>
    element.setAttribute(...pair),
  );

  // One path for each source is far quicker than an element for each of thousands of points.
  for (const source of new Set(points.map(({ entry }) => entry.source))) {
    const own = points.filter(({ entry }) => entry.source === source);
    const d = own
      .map((point) => `M${x(point.across).toFixed(1)} ${y(point.up).toFixed(1)}h0`)
      .join("");
    element.append(
      svg("path", {
        class: "points",
        d,
        stroke: colourOf(source),
        "stroke-width": points.length > 500 ? 4 : 8,
      }),
    );
  }
  /** @param {Point} point */
  const told = (point) =>
    `${point.entry.title}: ${Measures.show(across, point.across)}, ${Measures.show(up, point.up)}`;
  const chosen = catalogue.selected;
  const selected = points.find(({ entry }) => entry === chosen);
  if (selected)
    element.append(
      svg("circle", { class: "selected", cx: x(selected.across), cy: y(selected.up), r: 8 }),
    );
  const reading = el("p", { class: "reading muted" }, selected && told(selected));

  /** @param {MouseEvent} event */
  function nearest(event) {
    const [left, top] = pointer(event);
    const distance = (/** @type {Point} */ point) =>
      Math.hypot(x(point.across) - left, y(point.up) - top);
    const point = Numbers.best(points, (each) => -distance(each));
    return point && distance(point) <= REACH ? point : undefined;
  }
  element.onpointermove = (event) => {
    const point = nearest(event);
    element.style.cursor = point ? "pointer" : "";
    if (point) reading.textContent = `${told(point)} (${point.across}, ${point.up})`;
  };
  element.onclick = (event) => {
    const point = nearest(event);
    if (point) catalogue.select(point.entry);
  };
  element.onkeydown = (event) => {
    const heading = Dom.arrow(event);
    if (!heading) return;
    event.preventDefault();
    const ordered = [...points].sort((a, b) => (heading[0] ? a.across - b.across : a.up - b.up));
    const next = ordered[selected ? ordered.indexOf(selected) + heading[0] - heading[1] : 0];
    if (next) catalogue.select(next.entry);
  };
  return el("figure", {}, el("figcaption", {}, el("b", {}, label)), element, reading);
}

/** @param {Catalogue} catalogue */
function ranges(catalogue) {
  const { up } = chosenAxes(catalogue);
  const rows = Catalogue.grouped(catalogue.listed, Catalogue.configuration).map(
    ([configuration, entries]) => {
      const values = catalogue.values(entries, up);
      const figures = [Numbers.least, Numbers.mean, Numbers.most].map((sum) =>
        values.length ? sum(values) : null,
      );
      return [
        Dom.button(configuration, () => State.set({ configuration }), {
          class: "link",
          name: `only ${configuration}`,
        }),
        Numbers.count(values.length),
        ...figures.map((value) =>
          value === null ? "–" : el("span", { title: String(value) }, Measures.show(up, value)),
        ),
      ];
    },
  );
  return [
    el("h3", {}, `${Measures.fullLabel(up)} by configuration`),
    Dom.note(
      "These are observed ranges, not confidence intervals. Choose a configuration to list only its boards.",
    ),
    Dom.table(["Configuration", "Boards", "Minimum", "Mean", "Maximum"], rows),
  ];
}

/** @param {Catalogue} catalogue @returns {Tab} */
export function tab(catalogue) {
  State.allow("across", Measures.KEYS);
  State.allow("up", Measures.KEYS);
  const sources = [...new Set(catalogue.index.entries.map(({ source }) => source))];
  const colourOf = (/** @type {string} */ source) =>
    Palette.SOURCES[sources.indexOf(source) % Palette.SOURCES.length];

  function render() {
    const axes = chosenAxes(catalogue);
    const points = catalogue.listed.flatMap((entry) => {
      const across = catalogue.value(entry, axes.across);
      const up = catalogue.value(entry, axes.up);
      return across === null || up === null ? [] : { entry, across, up };
    });
    const shown = [...new Set(points.map(({ entry }) => entry.source))];
    const leftOut = catalogue.listed.length - points.length;
    return [
      el(
        "div",
        { class: "settings" },
        field("Across", Inputs.temporarySelect("across", Measures.CHOICES, axes.across)),
        field("Up", Inputs.temporarySelect("up", Measures.CHOICES, axes.up)),
      ),
      points.length > 0 && plot(catalogue, points, colourOf),
      Dom.legend(shown.map((source) => [colourOf(source), source])),
      Dom.note(
        `${Numbers.some(points.length, "board")} plotted${leftOut ? `; ${Numbers.count(leftOut)} left out, for lack of one of these measures` : ""}. Choose a point to inspect its board.`,
      ),
      ...ranges(catalogue),
    ];
  }
  return { label: "Compare", render, watches: [...Catalogue.FILTER_KEYS, "across", "up"] };
}
