import * as Marks from "page/marks.js";
import * as Numbers from "page/numbers.js";
import * as Palette from "page/palette.js";
/** @import { Board } from "page/board.js" */
/** @import { Passages } from "page/data-types.js" */
/** @import { Game, Spot, Stage } from "page/types.js" */

/** A walk through a maze of any shape, or a field. @implements {Game} */
export class MazeGame {
  /** A passage is taken if the cosine of its angle to the heading is at least this. */
  static LEAST_ALIGNMENT = 0.45;

  help =
    "Go from S to G. Step with the arrows or W A S D, and diagonally with Q E Z C; or click, tap or drag along the passages. U undoes and R restarts.";

  /** Gives a function that begins a game in this maze. @param {Board} board */
  static async load(board) {
    const [places, text] = await Promise.all([board.spots("places"), board.part("passages")]);
    const passages = JSON.parse(new TextDecoder().decode(text));
    return () => new MazeGame(places, passages, board.layers.maze?.solution ?? null);
  }

  /**
   * @param {Float64Array} places
   * @param {Passages} passages
   * @param {number | null} shortest In the maze's own steps.
   */
  constructor(places, passages, shortest) {
    this.places = places;
    this.passages = passages;
    this.shortest = shortest;
    /** Every place stood on. */
    this.walk = [passages.start];
  }

  get here() {
    return this.walk[this.walk.length - 1];
  }

  hasBegun() {
    return this.walk.length > 1;
  }

  isWon() {
    return this.passages.goals.includes(this.here);
  }

  /** @param {number} place @returns {Spot} */
  spot(place) {
    return [this.places[2 * place], this.places[2 * place + 1]];
  }

  /** @param {number} place @param {Spot} spot @returns {Spot} */
  towards(place, [x, y]) {
    const [fromX, fromY] = this.spot(place);
    return [x - fromX, y - fromY];
  }

  /** The neighbour that lies most nearly along a heading. @param {Spot} heading */
  along([across, down]) {
    /** @param {number} place */
    const alignment = (place) => {
      const [x, y] = this.towards(this.here, this.spot(place));
      return (x * across + y * down) / Math.hypot(x, y) / Math.hypot(across, down);
    };
    const next = Numbers.best(this.passages.links[this.here], alignment);
    return next !== undefined && !this.isWon() && alignment(next) >= MazeGame.LEAST_ALIGNMENT
      ? next
      : null;
  }

  /** @param {Spot} heading */
  push(heading) {
    const next = this.along(heading);
    if (next !== null) this.walk.push(next);
  }

  /** Walks towards a spot for as long as each step comes nearer. @param {Spot} spot */
  tap(spot) {
    const distance = (/** @type {number} */ place) => Math.hypot(...this.towards(place, spot));
    for (;;) {
      const next = this.along(this.towards(this.here, spot));
      if (next === null || distance(next) >= distance(this.here)) return;
      this.walk.push(next);
    }
  }

  /** @param {Spot} spot */
  drag(spot) {
    this.tap(spot);
  }

  undo() {
    if (this.hasBegun()) this.walk.pop();
  }

  status() {
    const steps = Numbers.some(this.walk.length - 1, "step");
    return this.isWon()
      ? `Solved in ${steps}! The shortest route takes ${this.shortest}.`
      : `${steps}.`;
  }

  /** @param {Stage} stage */
  draw(stage) {
    Marks.stroke(
      stage,
      Marks.through(this.walk.flatMap((place) => this.spot(place))),
      Palette.BLUE,
      0.3,
    );
    Marks.mazeEnds(stage);
    Marks.disc(stage, this.spot(this.here), Palette.ORANGE);
  }
}
