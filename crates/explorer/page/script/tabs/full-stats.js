"use strict";

/** Every saved measure: proportions first, and the exact values on request. */
const FullStats = (() => {
  const { el, note } = Dom;
  const { count, percent, exact } = Numbers;

  /**
   * @typedef {object} Section
   * @property {string} title
   * @property {RegExp} fields The fields that it lists. Those that none takes are listed last.
   * @property {(geometry: Geometry, board: Board) => Child[]} show
   */

  /** @param {string} measure @param {Board} board */
  function jump(measure, board) {
    Viewer.showMeasure(measure, board);
    Dom.byId("viewer").scrollIntoView({ block: "start" });
  }

  /** @param {Board} board @param {number} layer */
  function jumpToLayer(board, layer) {
    State.set({ layer });
    const corner = board.layer - board.closeUp.width / 4;
    board.placeCloseUp(corner, corner);
    jump("edge_contrast", board);
  }

  /** @param {string} title @param {Runs} runs */
  const histogram = (title, runs) =>
    Charts.bars(
      title,
      `share of ${count(runs.count)} runs, by length`,
      Object.entries(runs.histogram).map(([length, found]) => ({
        x: Number(length),
        share: found / runs.count,
        exact: `Length ${length}: ${count(found)} of ${count(runs.count)} runs`,
      })),
    );

  /** @param {"open" | "wall"} kind @param {Geometry} geometry @param {Board} board */
  function spectrum(kind, geometry, board) {
    const chart = Charts.bars(
      `${kind === "open" ? "Open" : "Wall"} squares`,
      "share of the positions for a square of each side",
      geometry[`${kind}_square_counts`].map((found, index) => ({
        x: index + 1,
        share: geometry[`${kind}_square_spectrum`][index],
        exact: `Side ${index + 1}: ${count(found)} of ${count((geometry.width - index) * (geometry.height - index))} positions`,
      })),
    );
    const measure = /** @type {const} */ (`largest_${kind}_square`);
    if (geometry[measure].side)
      chart.append(Dom.button(`Show the largest ${kind} square`, () => jump(measure, board)));
    return chart;
  }

  /** @param {Geometry} geometry @param {Board} board */
  function edgeProfile({ edge_profile: profile, width, height }, board) {
    const within = (/** @type {number} */ layer) =>
      Math.max(width - 2 * layer, 0) * Math.max(height - 2 * layer, 0);
    const layers = profile.map((share, x) => {
      const cells = within(x) - within(x + 1);
      return {
        x,
        share,
        exact: `Layer ${x}: ${count(Math.round(share * cells))} of ${count(cells)} cells`,
      };
    });
    const chart = Charts.bars(
      "Edge profile",
      "open share of each layer's cells, from the border in",
      layers,
      (layer) => jumpToLayer(board, layer),
    );
    const layer = el("input", {
      type: "number",
      min: 0,
      max: board.innermostLayer,
      value: 0,
      "aria-label": "Layer to show",
    });
    const go = Dom.button("Show this layer", () => jumpToLayer(board, layer.valueAsNumber));
    chart.append(el("span", { class: "group" }, layer, go));
    return chart;
  }

  /** @param {number | null} value @param {(value: number) => string} show */
  const rounded = (value, show) =>
    el("span", { title: exact(value) }, value === null ? "undefined" : show(value));

  /** @type {Section[]} */
  const SECTIONS = [
    {
      title: "Runs",
      fields: /run/,
      show: (geometry) => [
        histogram("Horizontal runs", geometry.horizontal_runs),
        histogram("Vertical runs", geometry.vertical_runs),
      ],
    },
    {
      title: "Square spectra",
      fields: /square/,
      show: (geometry, board) => [
        spectrum("open", geometry, board),
        spectrum("wall", geometry, board),
      ],
    },
    {
      title: "Degrees and edges",
      fields: /^(degree|edge|interface|isolated|axis)/,
      show: (geometry, board) => [
        Charts.bars(
          "Degrees",
          `share of ${count(geometry.open)} open cells, by open neighbours`,
          geometry.degree_counts.map((found, x) => ({
            x,
            share: found / (geometry.open || 1),
            exact: `Degree ${x}: ${count(found)} of ${count(geometry.open)} open cells`,
          })),
        ),
        edgeProfile(geometry, board),
      ],
    },
    {
      title: "Tiles and symmetry",
      fields: /^(tile|symmetry)/,
      show: (geometry) => [
        Dom.table(
          ["32×32 tiles", "Share of a tile's cells"],
          [
            ["Least open", rounded(geometry.tile_min, percent)],
            ["Most open", rounded(geometry.tile_max, percent)],
            ["Variance", rounded(geometry.tile_variance, Measures.ALL.tile_variance.show)],
          ],
        ),
        Dom.table(
          ["Symmetry", "Share of all cells", "Beyond chance"],
          Object.entries(geometry.symmetry).map(([name, value]) => [
            name.replace("_", " "),
            rounded(geometry.symmetry_raw[name], percent),
            rounded(value, Measures.ALL.symmetry.show),
          ]),
        ),
      ],
    },
  ];

  /** Every value within another, under its path. @param {unknown} value @returns {Choice[]} */
  function leaves(value, path = "") {
    const inner = typeof value === "object" && value ? Object.entries(value) : [];
    if (inner.length === 0) return [[path, exact(value)]];
    return inner.flatMap(([key, each]) => leaves(each, path ? `${path}.${key}` : key));
  }

  /** A table that is built when it is opened, since it may have thousands of rows. @param {object} fields */
  function exactTable(fields, summary = "Exact values") {
    const details = el("details", {}, el("summary", {}, summary));
    details.addEventListener("toggle", () => details.append(Dom.table([], leaves(fields))), {
      once: true,
    });
    return details;
  }

  /** @param {Geometry} geometry @param {Board} board */
  function geometrySections(geometry, board) {
    /** @param {Section | undefined} section */
    const fieldsOf = (section) =>
      Object.fromEntries(
        Object.entries(geometry).filter(
          ([key]) => SECTIONS.find(({ fields }) => fields.test(key)) === section,
        ),
      );
    return [
      el(
        "p",
        {},
        `${count(geometry.open)} of ${count(geometry.cells)} cells are open: ${percent(geometry.occupancy)}.`,
      ),
      exactTable(fieldsOf(undefined)),
      ...SECTIONS.flatMap((section) => [
        el("h3", {}, section.title),
        el("div", { class: "columns" }, ...section.show(geometry, board)),
        exactTable(fieldsOf(section)),
      ]),
    ];
  }

  /** @param {Board} board */
  function structure({ layers: { deductions } }) {
    const figures = Viewer.VIEWS.slice(3).map(([key, label]) => {
      const found = deductions?.[key];
      return found ? exactTable(found, label) : note(`${label}: not computed.`);
    });
    return [el("h3", {}, "Structure"), ...figures];
  }

  /** @type {Tab} */
  const tab = {
    label: "Full stats",
    render(board) {
      const { geometry, maze } = board.layers;
      return [
        ...(maze ? [exactTable(maze, "Measures of the maze")] : []),
        ...(geometry ? geometrySections(geometry, board) : []),
        ...(maze ? [] : structure(board)),
      ];
    },
  };

  return { tab };
})();
