import * as CloseUp from "page/close-up.js";
import * as Dom from "page/dom.js";
import * as Inputs from "page/inputs.js";
import * as Numbers from "page/numbers.js";
/** @import { Board } from "page/board.js" */

/** The controls that size and place the close-up. */
export class Placing {
  /** The slider's positions, from the whole board to one cell, even in the logarithm of the size. */
  static NOTCHES = 200;

  constructor() {
    const { el, button, field } = Dom;
    /** @type {Board | null} */
    this.board = null;
    this.slider = Inputs.number("range", "Zoom", (notch) => this.slide(notch));
    this.span = Inputs.number("number", "Close-up size", (span) => {
      if (this.board) CloseUp.resize(this.board, Math.round(span));
    });
    this.x = Inputs.number("number", "Close-up x", (x) => this.goTo(0, x));
    this.y = Inputs.number("number", "Close-up y", (y) => this.goTo(1, y));
    this.jumps = ["Start", "Finish"].map((end, index) =>
      button(end, () => this.jump(index), { "aria-label": `Go to ${end.toLowerCase()}` }),
    );
    /** @param {string} sign @param {"in" | "out"} way */
    const zoomButton = (sign, way) =>
      button(sign, () => this.board && CloseUp.zoom(this.board, way), {
        "aria-label": `Zoom ${way}`,
      });
    Dom.byId("placing").append(
      el(
        "span",
        { class: "group grow" },
        field("Size", this.span.input),
        zoomButton("−", "out"),
        this.slider.input,
        zoomButton("+", "in"),
      ),
      el("span", { class: "group" }, field("x", this.x.input), field("y", this.y.input)),
      el("span", { class: "group" }, ...this.jumps, Inputs.checkbox("grid", "Grid")),
    );
  }

  /** @param {Board} board */
  show(board) {
    this.board = board;
    const span = CloseUp.span(board);
    const [x, y] = this.cell(board);
    this.slider.show(this.notch(board), 0, Placing.NOTCHES);
    this.slider.input.ariaValueText = Numbers.some(span, "cell");
    this.span.show(span, 1, board.longerSide);
    this.x.show(x, 0, board.whole.width - 1);
    this.y.show(y, 0, board.whole.height - 1);
    this.ends().forEach((end, index) => (this.jumps[index].disabled = !end));
  }

  /** The cell that the boxes x and y name. @param {Board} board */
  cell(board) {
    return CloseUp.visibleMark(board) ?? CloseUp.middleCell(board);
  }

  /** Goes to a cell, of which one coordinate was typed. @param {0 | 1} axis @param {number} value */
  goTo(axis, value) {
    if (!this.board) return;
    const cell = this.cell(this.board);
    cell[axis] = value;
    CloseUp.goToCell(this.board, cell);
  }

  /** @param {Board} board */
  notch(board) {
    const share = Math.log(CloseUp.span(board)) / Math.log(Math.max(board.longerSide, 2));
    return Math.round(Placing.NOTCHES * (1 - share));
  }

  /** @param {number} notch */
  slide(notch) {
    const { board } = this;
    if (!board) return;
    const span = Math.round(board.longerSide ** (1 - notch / Placing.NOTCHES));
    // Small sizes lie many notches apart, and an arrow key must still reach the next.
    const nudge = notch - this.notch(board);
    const isStuck = span === CloseUp.span(board) && Math.abs(nudge) === 1;
    CloseUp.resize(board, isStuck && !this.slider.input.matches(":active") ? span - nudge : span);
  }

  ends() {
    const layers = this.board?.layers;
    return [layers?.route?.start ?? layers?.start, layers?.route?.finish ?? layers?.goals[0]];
  }

  /** @param {number} end */
  jump(end) {
    const spot = this.ends()[end];
    if (spot && this.board) CloseUp.goToCell(this.board, spot);
  }
}
