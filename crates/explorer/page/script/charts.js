"use strict";

/** The frame of a chart, and charts of bars. */
const Charts = (() => {
  const { el, svg } = Dom;

  /** @typedef {{least: number, most: number, show: (value: number) => string, whole?: boolean}} Axis */
  /** @typedef {{x: number, share: number, exact: string}} Bar */

  /** Round values within an axis. @param {Axis} axis @param {number} wanted */
  function ticks({ least, most, whole }, wanted) {
    const rough = Math.max((most - least) / wanted, whole ? 1 : 0);
    const decade = 10 ** Math.floor(Math.log10(rough));
    const step = decade * ([1, 2, 5].find((size) => size * decade >= rough) ?? 10);
    const first = Math.ceil(least / step);
    return Array.from(
      { length: Math.floor(most / step) - first + 1 },
      (_, at) => (first + at) * step,
    );
  }

  /**
   * Axes and rules, with the functions that place a value.
   * @param {{label: string, width: number, height: number, across: Axis, up: Axis}} chart
   */
  function frame({ label, width, height, across, up }) {
    const [left, right, top, bottom] = [60, width - 16, 8, height - 22];
    /** @type {(axis: Axis, from: number, to: number) => (value: number) => number} */
    const scale =
      ({ least, most }, from, to) =>
      (value) =>
        from + ((to - from) * (value - least)) / (most - least);
    const [x, y] = [scale(across, left, right), scale(up, bottom, top)];
    const element = svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
      ...ticks(up, height / 50).flatMap((value) => [
        svg("path", { class: "rule", d: `M${left} ${y(value)}H${right}` }),
        svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, up.show(value)),
      ]),
      ...ticks(across, width / (across.whole ? 55 : 110)).map((value) =>
        svg("text", { x: x(value), y: height - 5, "text-anchor": "middle" }, across.show(value)),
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
  function bars(title, denominator, items, choose) {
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
      show: Numbers.count,
      whole: true,
    };
    const most = Numbers.most(items.map(({ share }) => share)) || 1;
    const up = {
      least: 0,
      most,
      show: (/** @type {number} */ share) => `${Number((100 * share).toPrecision(3))}%`,
    };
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

  return { frame, bars };
})();
