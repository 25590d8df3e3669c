import * as CloseUp from "page/close-up.js";
import * as Dom from "page/dom.js";
import { Explanation } from "page/explanation.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as Overlays from "page/overlays.js";
import { Pane } from "page/pane.js";
import { Placing } from "page/placing.js";
import * as State from "page/state.js";
/** @import { Board } from "page/board.js" */
/** @import { Catalogue } from "page/catalogue.js" */
/** @import { Choice } from "page/types.js" */

/** The selected board, and another beside it: their pictures, views and headline measures. */
export class Viewer {
  /** @type {Choice[]} */
  static VIEWS = [
    ["board", "Board"],
    ["order", "Solution"],
    ["line", "Sampled line"],
    ["cuts", "Cuts"],
    ["rules", "Counting rules"],
    ["model", "Order model"],
  ];

  /** Shows a measure's overlay, with the close-up on its witness if it has one.
   * @param {string} measure
   * @param {Board} board
   */
  static showMeasure(measure, board) {
    State.set({ view: measure, measure });
    const isSquare = measure === "largest_open_square" || measure === "largest_wall_square";
    const square = isSquare && board.layers.geometry?.[measure];
    if (square && square.x !== null && square.y !== null) {
      const { x, y, side } = square;
      CloseUp.centre([x + side / 2, y + side / 2], { span: Math.max(State.now.span, side + 4) });
    }
  }

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    const { el, button, byId } = Dom;
    this.catalogue = catalogue;
    /** The selected board, and the one beside it if there is one. @type {Board[]} */
    this.boards = [];
    /** What `S` goes back to. */
    this.priorView = "board";
    this.panes = [0, 1].map(() => [new Pane("whole"), new Pane("close-up")]);
    this.placing = new Placing();
    this.explanation = new Explanation();
    byId("panes").append(...this.panes.flat().map((pane) => pane.element));

    const views = Viewer.VIEWS.map(([view, label]) =>
      button(label, () => State.set({ view }), { "data-view": view }),
    );
    byId("views").append(
      el("span", { class: "segments" }, ...views.slice(0, 3)),
      el(
        "span",
        { class: "segments", role: "group", "aria-label": "Deductions" },
        ...views.slice(3),
      ),
    );
    byId("views").onkeydown = (event) => this.press(event);
    this.views = views;
    this.headlines = Measures.KEYS.map((key) =>
      button(null, () => this.toggleMeasure(key), { "data-view": key }),
    );
    this.names = el("p", { class: "names muted" });
    byId("headlines").append(el("h3", {}, "Whole-board measures"), this.names, ...this.headlines);

    State.allow("view", Object.keys(Overlays.ALL));
    State.watch(["view", "run", "runs", "layer", "every", "grid", ...CloseUp.KEYS], () =>
      this.draw(),
    );
  }

  /** @param {Board[]} boards */
  show(boards) {
    this.boards = boards;
    Dom.byId("viewer").hidden = boards.length === 0;
    Dom.byId("viewer").classList.toggle("paired", boards.length > 1);
    this.panes.forEach((pair, index) => pair.forEach((pane) => pane.show(boards[index] ?? null)));
    this.names.textContent = boards.length > 1 ? "left board, then right" : "";
    Measures.KEYS.forEach((key, index) => {
      const values = boards.map(({ entry, layers }) => {
        const value = this.catalogue.value(entry, key);
        const tally = Measures.tally(key, layers);
        const title = tally && `${Numbers.exact(value)}: ${tally}`;
        return Dom.el("b", { title }, tally ? Measures.show(key, value) : "–");
      });
      const headline = this.headlines[index];
      Dom.fill(headline, [Dom.el("span", {}, Measures.ALL[key].label), ...values]);
      headline.title = values[0]?.title ?? "";
      headline.hidden = values.every((value) => !value.title);
    });
    this.draw();
  }

  draw() {
    const [board] = this.boards;
    if (!board) return;
    for (const pane of this.panes.flat()) pane.draw();
    this.placing.show(board);
    this.explanation.show(board);
    const suitsAny = (/** @type {string} */ view) =>
      this.boards.some((each) => Overlays.suits(view, each));
    const shown = suitsAny(State.now.view) ? State.now.view : "board";
    for (const choice of [...this.views, ...this.headlines]) {
      choice.ariaPressed = String(choice.dataset.view === shown);
    }
    const noSolution = board.entry.unsolvable ? "There is no solution" : "No solution is saved";
    this.views.forEach((choice, index) => {
      choice.disabled = !suitsAny(Viewer.VIEWS[index][0]);
      choice.title = choice.disabled ? (index < 3 ? noSolution : "Not computed") : "";
    });
  }

  /** Left and Right move among the views that the board has. @param {KeyboardEvent} event */
  press(event) {
    const [step] = Dom.arrow(event) ?? [];
    if (!step) return;
    event.preventDefault();
    const offered = this.views.filter((choice) => !choice.disabled);
    const index = offered.findIndex((choice) => choice === event.target);
    const next = offered.at((index + step) % offered.length);
    next?.focus();
    next?.click();
  }

  /** @param {string} measure */
  toggleMeasure(measure) {
    if (State.now.view === measure) State.set({ view: "board" });
    else Viewer.showMeasure(measure, this.boards[0]);
  }

  toggleSolution() {
    const { view } = State.now;
    if (view === "order") {
      State.set({ view: this.priorView });
    } else if (this.boards.some((board) => board.layers.route)) {
      this.priorView = view;
      State.set({ view: "order" });
    }
  }
}
