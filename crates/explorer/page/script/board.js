"use strict";

/** One board's record, and the parts of it that have been needed lately. */
class Board {
  static MOST_PARTS = 160;
  /** Spots are stored in this fraction of a cell. */
  static SPOT_GRAIN = 64;
  static USUAL_SAMPLES = 600;

  /** @param {Entry} entry */
  static async load(entry) {
    const record = await Data.load(`boards/${entry.id}/record.js`);
    return new Board(entry, /** @type {BoardRecord} */ (record));
  }

  /** @param {Entry} entry @param {BoardRecord} record */
  constructor(entry, record) {
    this.entry = entry;
    this.record = record;
    this.layers = record.layers;
    /** @type {Area} */
    this.whole = { x: 0, y: 0, width: this.layers.width, height: this.layers.height };
    this.shorterSide = Math.min(this.whole.width, this.whole.height);
    this.innermostLayer = Math.ceil(this.shorterSide / 2) - 1;
    /** The least recently used first. @type {Map<string, Promise<Uint8Array>>} */
    this.parts = new Map();
    /** @type {Map<string, Float64Array>} */
    this.spotLists = new Map();
  }

  /** The close-up that the reader asked for, made to fit this board. @returns {Area} */
  get closeUp() {
    const span = Math.min(State.now.span, this.shorterSide);
    /** @type {(at: number, side: number) => number} */
    const fit = (at, side) => (at < 0 ? (side - span) >> 1 : Math.min(at, side - span));
    const [x, y] = [fit(State.now.x, this.whole.width), fit(State.now.y, this.whole.height)];
    return { x, y, width: span, height: span };
  }

  /** The edge layer that the reader asked for, likewise. */
  get layer() {
    return Math.min(State.now.layer, this.innermostLayer);
  }

  /** The cells from one point of the sampled line to the next, likewise. */
  get sampleStep() {
    const { length, stride } = this.layers.route ?? { length: 1, stride: 1 };
    const wanted = Math.min(State.now.every || length / Board.USUAL_SAMPLES, length);
    return stride * Math.max(1, Math.round(wanted / stride));
  }

  /** Moves the close-up, as far as the board allows. @param {number} x @param {number} y */
  placeCloseUp(x, y, span = State.now.span) {
    const side = Math.min(span, this.shorterSide);
    const { width, height } = this.whole;
    State.set({
      x: Numbers.clamp(x, 0, width - side),
      y: Numbers.clamp(y, 0, height - side),
      span,
    });
  }

  /** @param {Spot} spot */
  centreCloseUp([x, y], span = State.now.span) {
    const half = Math.min(span, this.shorterSide) / 2;
    this.placeCloseUp(x - half, y - half, span);
  }

  /** @param {number} wanted @param {Spot} pivot The place in the close-up that stays still. */
  resizeCloseUp(wanted, [across, down] = [0.5, 0.5]) {
    const { x, y, width } = this.closeUp;
    const span = Numbers.clamp(Math.round(wanted), 1, this.shorterSide);
    this.placeCloseUp(x + (width - span) * across, y + (width - span) * down, span);
  }

  /** Widens or narrows the close-up, by a cell at least. @param {number} factor @param {Spot} [pivot] */
  zoom(factor, pivot) {
    const round = factor > 1 ? Math.ceil : Math.floor;
    this.resizeCloseUp(round(this.closeUp.width * factor), pivot);
  }

  /** @param {string} name */
  address(name) {
    return Data.address(`boards/${this.entry.id}/${name}`);
  }

  /** @param {string} name */
  part(name) {
    const fetch = async () => {
      const text =
        this.record.parts[name] ?? (await Data.load(`boards/${this.entry.id}/${name}.js`));
      return Data.unpack(text).catch(() => {
        throw new Error(`The data of ${this.entry.title} is damaged (${name}).`);
      });
    };
    const part = this.parts.get(name) ?? fetch();
    this.parts.delete(name);
    this.parts.set(name, part);
    if (this.parts.size > Board.MOST_PARTS) this.parts.delete([...this.parts.keys()][0]);
    return part;
  }

  /** A list of spots, as x and y in turn. @param {string} name */
  async spots(name) {
    let spots = this.spotLists.get(name);
    if (!spots) {
      const steps = new DataView((await this.part(name)).buffer);
      spots = new Float64Array(steps.byteLength / 4);
      for (let at = 0; at < spots.length; at++) {
        spots[at] = (at < 2 ? 0 : spots[at - 2]) + steps.getInt32(4 * at, true) / Board.SPOT_GRAIN;
      }
      this.spotLists.set(name, spots);
    }
    return spots;
  }

  /**
   * A byte for each cell of an area, row by row, loading only the tiles that it touches.
   * Off the board it is 0.
   * @param {string} plane
   * @param {Area} area
   */
  async read(plane, area) {
    const side = this.record.tileSide;
    const [left, top] = [Math.max(area.x, 0), Math.max(area.y, 0)];
    const right = Math.min(area.x + area.width, this.whole.width);
    const bottom = Math.min(area.y + area.height, this.whole.height);
    const bytes = new Uint8Array(area.width * area.height);

    /** @param {number} tileX @param {number} tileY */
    const copyTile = async (tileX, tileY) => {
      const tile = await this.part(`${plane}-${tileX / side}-${tileY / side}`);
      const width = Math.min(side, this.whole.width - tileX);
      const [from, to] = [Math.max(left - tileX, 0), Math.min(right - tileX, width)];
      for (let y = Math.max(top, tileY); y < Math.min(bottom, tileY + side); y++) {
        const out = (y - area.y) * area.width + tileX - area.x;
        if (plane === "cells") {
          const row = (y - tileY) * Math.ceil(width / 8);
          for (let x = from; x < to; x++) bytes[out + x] = (tile[row + (x >> 3)] >> (x & 7)) & 1;
        } else {
          const row = (y - tileY) * width;
          bytes.set(tile.subarray(row + from, row + to), out + from);
        }
      }
    };

    const copies = [];
    for (let y = top - (top % side); y < bottom; y += side) {
      for (let x = left - (left % side); x < right; x += side) copies.push(copyTile(x, y));
    }
    await Promise.all(copies);
    return bytes;
  }
}
