import * as Marks from "page/marks.js";
import * as Numbers from "page/numbers.js";
import * as Palette from "page/palette.js";
/** @import { Board } from "page/board.js" */
/** @import { Area, Game, Spot, Stage } from "page/types.js" */

/** A game of Coil. @implements {Game} */
export class CoilGame {
  help =
    "Start anywhere, slide until blocked, and visit every open cell once. Click or tap a cell to start, or use the arrows and Enter. Then slide with the arrows or W A S D, swipe, or tap in a direction. U undoes and R restarts.";

  /** Gives a function that begins a game on this board. @param {Board} board */
  static async load(board) {
    const cells = await board.read("cells", board.whole);
    return () => new CoilGame(board.whole, cells.slice());
  }

  /** @param {Area} area @param {Uint8Array} unvisited */
  constructor(area, unvisited) {
    this.area = area;
    this.unvisited = unvisited;
    this.open = unvisited.reduce((sum, cell) => sum + cell, 0);
    const first = unvisited.indexOf(1);
    /** Where the keyboard would start. @type {Spot} */
    this.cursor = [first % area.width, Math.floor(first / area.width)];
    /** The cells visited, in order. @type {Spot[]} */
    this.path = [];
    /** Each slide's letter, and the length of the path before it. @type {[string, number][]} */
    this.slides = [];
  }

  /** @param {Spot} cell */
  isFree([x, y]) {
    return x >= 0 && x < this.area.width && this.unvisited[y * this.area.width + x] === 1;
  }

  /** The cell after the last one visited. @param {Spot} heading @returns {Spot} */
  ahead([across, down]) {
    const [x, y] = this.path[this.path.length - 1];
    return [x + across, y + down];
  }

  /** @param {Spot} cell */
  enter(cell) {
    this.unvisited[cell[1] * this.area.width + cell[0]] = 0;
    this.path.push(cell);
  }

  /** @param {Spot} heading */
  push([across, down]) {
    if (Math.abs(across) === Math.abs(down)) return;
    const way = Math.abs(across) > Math.abs(down) ? 2 - Math.sign(across) : 1 + Math.sign(down);
    const heading = Marks.HEADINGS[way];
    if (this.path.length === 0) {
      const [x, y] = [this.cursor[0] + heading[0], this.cursor[1] + heading[1]];
      this.cursor = [
        Numbers.clamp(x, 0, this.area.width - 1),
        Numbers.clamp(y, 0, this.area.height - 1),
      ];
    } else if (this.isFree(this.ahead(heading))) {
      this.slides.push(["URDL"[way], this.path.length]);
      while (this.isFree(this.ahead(heading))) this.enter(this.ahead(heading));
    }
  }

  /** @param {Spot} spot */
  tap(spot) {
    const [x, y] = spot.map(Math.floor);
    const head = this.path.at(-1);
    if (head) return this.push([x - head[0], y - head[1]]);
    if (this.isFree([x, y])) this.enter((this.cursor = [x, y]));
  }

  confirm() {
    if (this.path.length === 0) this.tap(this.cursor);
  }

  undo() {
    const [, length] = this.slides.pop() ?? ["", 0];
    for (const [x, y] of this.path.splice(length)) this.unvisited[y * this.area.width + x] = 1;
  }

  hasBegun() {
    return this.path.length > 0;
  }

  isWon() {
    return this.path.length === this.open;
  }

  status() {
    const left = Numbers.some(this.open - this.path.length, "cell");
    if (this.path.length === 0) return `Choose where to start. The cursor is at ${this.cursor}.`;
    if (this.isWon()) return `Solved in ${Numbers.some(this.slides.length, "slide")}!`;
    const canMove = Marks.HEADINGS.some((heading) => this.isFree(this.ahead(heading)));
    return canMove ? `${left} left.` : `Stuck with ${left} left. Undo, or restart.`;
  }

  solution() {
    if (!this.isWon()) return null;
    const [x, y] = this.path[0];
    return `x=${x}&y=${y}&path=${this.slides.map(([letter]) => letter).join("")}`;
  }

  /** @param {Stage} stage */
  draw(stage) {
    stage.pen.fillStyle = "#cfe1fd";
    for (const [x, y] of this.path) stage.pen.fillRect(x, y, 1, 1);
    Marks.lattice(stage, 1);
    Marks.stroke(stage, Marks.through(this.path.flat().map((at) => at + 0.5)), Palette.BLUE, 0.3);
    const [x, y] = this.path.at(-1) ?? this.cursor;
    if (this.path.length > 0) return Marks.disc(stage, [x + 0.5, y + 0.5], Palette.ORANGE);
    const outline = new Path2D();
    outline.rect(x + 0.1, y + 0.1, 0.8, 0.8);
    Marks.stroke(stage, outline, Palette.ORANGE, Math.max(0.08, 2 * stage.pixel));
  }
}
