import * as Data from "page/data.js";
import * as State from "page/state.js";
/** @import { BoardRecord, Entry } from "page/data-types.js" */
/** @import { Area } from "page/types.js" */

/** One board's record, and the parts of it that have been needed lately. */
export class Board {
  static MOST_PARTS = 160;
  /** Spots are stored in this fraction of a cell. */
  static SPOT_GRAIN = 64;
  static USUAL_SAMPLES = 600;

  /** @param {Entry} entry */
  static async load(entry) {
    const record = await Data.load(Data.boardFile(entry, "record.js"));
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
    this.longerSide = Math.max(this.whole.width, this.whole.height);
    this.innermostLayer = Math.ceil(this.shorterSide / 2) - 1;
    /** The least recently used first. @type {Map<string, Promise<Uint8Array>>} */
    this.parts = new Map();
    /** @type {Map<string, Float64Array>} */
    this.spotLists = new Map();
  }

  /** The edge layer that the reader asked for, made to fit this board. */
  get layer() {
    return Math.min(State.now.layer, this.innermostLayer);
  }

  /** The cells from one point of the sampled line to the next, likewise. */
  get sampleStep() {
    const { length, stride } = this.layers.route ?? { length: 1, stride: 1 };
    const wanted = Math.min(State.now.every || length / Board.USUAL_SAMPLES, length);
    return stride * Math.max(1, Math.round(wanted / stride));
  }

  /** @param {string} name */
  part(name) {
    const fetch = async () => {
      const text =
        this.record.parts[name] ?? (await Data.load(Data.boardFile(this.entry, `${name}.js`)));
      return Data.unpack(String(text)).catch(() => {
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
    const side = this.record.tile_side;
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
