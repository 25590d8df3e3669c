import * as CloseUp from "page/close-up.js";
import * as Dom from "page/dom.js";
import * as Gestures from "page/gestures.js";
import * as Marks from "page/marks.js";
import * as Numbers from "page/numbers.js";
import * as Overlays from "page/overlays.js";
import * as Scene from "page/scene.js";
import * as State from "page/state.js";
/** @import { Board } from "page/board.js" */
/** @import { Spot } from "page/types.js" */

/** One picture of a board: the whole of it, or the close-up. */
export class Pane {
  /** @param {"whole" | "close-up"} role */
  constructor(role) {
    const { el } = Dom;
    this.isWhole = role === "whole";
    /** @type {Board | null} */
    this.board = null;
    /** What is drawn or being drawn, so that it is not drawn twice and nothing older replaces it. */
    this.wanted = "";
    /** Where the mouse is on the picture, in shares. @type {Spot | null} */
    this.hovered = null;
    this.canvas = el("canvas", {
      tabindex: 0,
      role: "application",
      "aria-label": `${this.isWhole ? "Whole board" : "Close-up"}; the arrow keys move the close-up`,
    });
    /** On the whole board, a frame round the close-up; on the close-up, one round the marked cell. */
    this.frame = el("div", { class: this.isWhole ? "frame" : "mark" });
    /** The columns and rows that the close-up shows. */
    this.range = el("span", { class: "range" });
    /** The coordinates of the cell under the mouse, or else of the marked one. */
    this.reading = el("span", { class: "coordinates" });
    this.sheet = el("div", { class: "sheet" }, this.canvas, this.frame);
    this.stage = el("div", { class: "stage" }, this.sheet);
    this.name = el("span");
    const caption = el("figcaption", {}, this.name, this.reading, !this.isWhole && this.range);
    this.element = el("figure", { class: role, hidden: true }, this.stage, caption);

    // The stage is square, so even a board one row high is easy to hit.
    Gestures.listen(this.stage, this.canvas, {
      tap: (at) => this.tap(at),
      drag: (from) => this.drag(from),
      pinch: (from) => this.pinch(from),
    });
    this.stage.addEventListener("wheel", (event) => this.roll(event), { passive: false });
    this.stage.addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "mouse") setTimeout(() => this.canvas.focus({ preventScroll: true }));
    });
    this.canvas.addEventListener("pointermove", (event) => {
      this.hover(event.pointerType === "touch" ? null : Dom.share(this.canvas, event));
    });
    this.canvas.addEventListener("pointerleave", () => this.hover(null));
    this.canvas.addEventListener("keydown", (event) => this.press(event));
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(this.stage);
  }

  /** @param {Board | null} board */
  show(board) {
    if (board !== this.board) {
      this.wanted = "";
      this.canvas.width = 1;
    }
    this.board = board;
    this.element.hidden = !board;
    if (!board) this.canvas.ariaBusy = "false";
  }

  /** The part of a board that this picture shows. @param {Board} board */
  area(board) {
    return this.isWhole ? board.whole : CloseUp.area(board);
  }

  async draw() {
    const { board, isWhole, canvas } = this;
    const room = this.stage.clientWidth;
    if (!board || !room) return;
    const area = this.area(board);
    const view = Overlays.viewOf(board);
    Scene.fit(this.sheet, area);
    this.placeFrame(board);
    this.label(board, room);

    const { run, runs, layer, every } = State.now;
    const hasGrid = State.now.grid && !isWhole && board.layers.geometry !== null;
    const settings = { view, run, runs, layer, every, hasGrid };
    const wanted = JSON.stringify([board.entry.id, area, room, settings]);
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    canvas.ariaBusy = "true";
    const stage = Scene.stage(board, area, room);
    try {
      await Scene.paint(stage, Overlays.ALL[view]);
      if (hasGrid) Marks.lattice(stage, 1);
    } catch (error) {
      // An area that is left white would pass for open cells.
      stage.pen.clearRect(area.x, area.y, area.width, area.height);
      if (wanted === this.wanted) Dom.complain(error);
    }
    if (wanted !== this.wanted) return;
    Scene.present(stage, canvas);
    canvas.ariaBusy = "false";
  }

  /** @param {Board} board */
  placeFrame(board) {
    const shown = this.area(board);
    const mark = board.layers.geometry && CloseUp.visibleMark(board);
    const cell = mark && { x: mark[0], y: mark[1], width: 1, height: 1 };
    const framed = this.isWhole ? CloseUp.area(board) : cell;
    this.frame.hidden = !framed || (this.isWhole && CloseUp.span(board) === board.longerSide);
    if (!framed) return;
    Object.assign(this.frame.style, {
      left: `${(100 * (framed.x - shown.x)) / shown.width}%`,
      top: `${(100 * (framed.y - shown.y)) / shown.height}%`,
      width: `${(100 * framed.width) / shown.width}%`,
      height: `${(100 * framed.height) / shown.height}%`,
    });
  }

  /** @param {Board} board @param {number} room */
  label(board, room) {
    const area = this.area(board);
    const { x, y, width, height } = area;
    this.range.textContent = `x ${x}–${x + width - 1} · y ${y}–${y + height - 1}`;
    this.range.hidden = !board.layers.geometry;
    const block = Scene.blockSide(board, area);
    const isReduced = Math.max(width, height) > room * devicePixelRatio;
    const name = this.isWhole ? "Whole board" : "Close-up";
    const scale =
      block > 1 ? `reduced ${block} to 1; overlays are sampled` : isReduced && "reduced";
    const words = [State.now.beside && this.isWhole ? board.entry.title : name, scale];
    this.name.textContent = words.filter(Boolean).join(" · ");
    this.hover(this.hovered);
  }

  /** The cell at a place on the picture, or the nearest one. @param {Board} board @param {Spot} at @returns {Spot} */
  cellAt(board, [across, down]) {
    const { x, y, width, height } = this.area(board);
    return [
      x + Numbers.clamp(Math.floor(across * width), 0, width - 1),
      y + Numbers.clamp(Math.floor(down * height), 0, height - 1),
    ];
  }

  /** @param {Spot | null} at */
  hover(at) {
    const { board } = this;
    this.hovered = at;
    if (!board) return;
    const cell = at ? this.cellAt(board, at) : !this.isWhole && CloseUp.visibleMark(board);
    this.reading.textContent = cell && board.layers.geometry ? `x ${cell[0]}, y ${cell[1]}` : "";
  }

  /** On the whole board this places the close-up, and on the close-up it marks a cell. @param {Spot} at */
  tap(at) {
    const { board } = this;
    if (!board) return;
    if (this.isWhole) CloseUp.centre([at[0] * board.whole.width, at[1] * board.whole.height]);
    else State.set({ cell: this.cellAt(board, at).join() });
  }

  /** @param {Spot} from */
  drag(from) {
    if (!this.board) return {};
    const place = (/** @type {Spot} */ to) => this.tap(to);
    return { move: this.isWhole ? place : CloseUp.grab(this.board, from) };
  }

  /** @param {Spot} from @returns {(to: Spot, magnification: number) => void} */
  pinch(from) {
    const { board } = this;
    if (!board) return () => {};
    if (!this.isWhole) return CloseUp.grab(board, from);
    const span = CloseUp.span(board);
    return (to, magnification) => {
      this.tap(to);
      CloseUp.resize(board, span / magnification);
    };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { board } = this;
    if (!board) return;
    const heading = Dom.arrow(event);
    const key = Dom.plainKey(event);
    const cells = event.shiftKey ? 10 : 1;
    if (heading) CloseUp.move(board, [cells * heading[0], cells * heading[1]]);
    else if (key === "+" || key === "=") CloseUp.zoom(board, "in");
    else if (key === "-") CloseUp.zoom(board, "out");
    else return;
    event.preventDefault();
  }

  /** @param {WheelEvent} event */
  roll(event) {
    const { board } = this;
    if (!board || event.deltaY === 0) return;
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    const magnification = Math.exp(-Numbers.clamp(pixels, -200, 200) / 500);
    if (this.isWhole) {
      CloseUp.resize(board, Math.min(State.now.span, board.longerSide) / magnification);
    } else {
      const at = Dom.share(this.canvas, event);
      CloseUp.grab(board, at)(at, magnification);
    }
  }
}
