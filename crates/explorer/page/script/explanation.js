import * as Dom from "page/dom.js";
import * as Inputs from "page/inputs.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as Overlays from "page/overlays.js";
import * as State from "page/state.js";
/** @import { Board } from "page/board.js" */
/** @import { Child } from "page/types.js" */

/** What the overlay means: its legend, its settings, what it counts and what it misses. */
export class Explanation {
  static NO_SOLUTION =
    "No solution is saved for this board, which in itself says nothing about whether it has one.";
  static UNSOLVABLE = "It is proved that this board has no solution.";
  static PROOF =
    "These hold in every solution, should there be one. What is left unmarked is undecided, not hard.";

  constructor() {
    const { el, field } = Dom;
    this.legend = el("div");
    this.words = el("div");
    this.run = Inputs.number("range", "Shortest run shown", (run) => State.set({ run }));
    this.layer = Inputs.number("range", "Layer", (layer) => State.set({ layer }));
    this.every = Inputs.number("number", "Cells between points", (every) =>
      State.set({ every: Math.max(every, 1) }),
    );
    this.readings = { run: el("output"), layer: el("output") };
    const directions = Inputs.select("runs", [
      ["both", "Both"],
      ["horizontal", "Horizontal"],
      ["vertical", "Vertical"],
    ]);
    /** @param {Child[]} controls */
    const row = (...controls) => el("div", { class: "settings", hidden: true }, ...controls);
    /** The settings of each view that has any. */
    this.settings = {
      mean_run: row(
        field("Runs of at least", this.run.input),
        this.readings.run,
        field("Direction", directions),
      ),
      edge_contrast: row(field("Layer", this.layer.input), this.readings.layer),
      line: row(field("Cells between points", this.every.input)),
    };
    Dom.byId("explanation").append(this.legend, ...Object.values(this.settings), this.words);
  }

  /** @param {Board} board */
  show(board) {
    const { el } = Dom;
    const view = Overlays.viewOf(board);
    Dom.fill(this.legend, [Dom.legend(Overlays.ALL[view].legend)]);
    for (const [name, row] of Object.entries(this.settings)) row.hidden = name !== view;

    const { geometry, route } = board.layers;
    this.run.show(State.now.run, 2, 100);
    this.readings.run.value = Numbers.some(State.now.run, "cell");
    this.layer.show(board.layer, 0, board.innermostLayer);
    this.readings.layer.value = `${board.layer} is ${Numbers.percent(geometry?.edge_profile[board.layer] ?? 0)} open`;
    if (route) this.every.show(board.sampleStep, route.stride, route.length, route.stride);

    /** @type {(opening: string, text: string) => HTMLElement} */
    const line = (opening, text) =>
      el("p", {}, el("strong", {}, opening), ` ${text[0].toLowerCase()}${text.slice(1)}`);
    const measure = Measures.ALL[view];
    Dom.fill(this.words, [
      measure && line(`${measure.label} counts`, measure.counts),
      measure && line("It misses", measure.misses),
      measure && Dom.note(`On this board: ${Measures.tally(view, board.layers)}.`),
      ...this.account(view, board).map((text) => el("p", {}, text)),
      ...this.absences(board).map(Dom.note),
    ]);
  }

  /** What a view that is not a measure shows. @param {string} view @param {Board} board */
  account(view, board) {
    const { count, some } = Numbers;
    const length = board.layers.route?.length ?? 0;
    const figures = board.layers.deductions?.[view] ?? {};
    const figure = (/** @type {string} */ key) => count(Number(figures[key]));
    const edges = `${figure("forced_edges")} edges forced, ${figure("excluded_edges")} excluded and ${figure("unknown_edges")} unknown`;
    switch (view) {
      case "board":
        return [
          "Drag either picture to move the close-up, and scroll or pinch to zoom. Choose a measure to see what it counts.",
        ];
      case "order":
        return [`The solution's ${some(length, "cell")}, coloured in the order visited.`];
      case "line": {
        const points = Math.ceil((length - 1) / board.sampleStep) + 1;
        return [
          `A summary: ${some(points, "point")}, one for every ${count(board.sampleStep)} cells visited and both ends. The line may cross walls, and cannot be played.`,
        ];
      }
      case "cuts":
        return [
          `${figure("bridges")} bridges and ${figure("articulation_cells")} articulation cells: taking any one away cuts the board in two. The path uses every bridge, and never ends at an articulation cell.`,
        ];
      case "rules":
        return [
          `Counting gives ${edges}. Its verdict is ${figures.status}: ${figures.reason}.`,
          Explanation.PROOF,
        ];
      case "model":
        return figures.status === "unsolvable"
          ? ["The order model proves that this board has no solution."]
          : [
              `The order model, which knows the rule of sliding, gives ${edges}, with no search.`,
              Explanation.PROOF,
            ];
      default:
        return [];
    }
  }

  /** What this board lacks. @param {Board} board */
  absences(board) {
    const { view } = State.now;
    const { entry, layers, record } = board;
    const noSolution = entry.unsolvable ? Explanation.UNSOLVABLE : Explanation.NO_SOLUTION;
    if (Overlays.viewOf(board) !== "board") return [];
    return [
      ...(Overlays.DEDUCTIONS.includes(view)
        ? ["These deductions were not computed for this board."]
        : []),
      ...(layers.route ? [] : [noSolution, ...record.notes]),
      ...(layers.geometry ? [] : ["The measures of squares do not apply to this shape."]),
    ];
  }
}
