import * as Address from "page/address.js";
import * as CloseUp from "page/close-up.js";
import * as Measures from "page/measures.js";
import * as Search from "page/search.js";
import * as State from "page/state.js";
/** @import { Entry, Index } from "page/data-types.js" */
/** @import { StateKey } from "page/state.js" */

/** @typedef {{key: StateKey, label: string, of: (entry: Entry) => string}} Filter */

/** The index of all the boards: filtering, sorting, and which one is selected. */
export class Catalogue {
  static UNKNOWN = "not recorded";
  static byName = new Intl.Collator("en", { numeric: true }).compare;

  /** @type {Filter[]} */
  static FILTERS = [
    { key: "kind", label: "Kind", of: (entry) => entry.kind },
    { key: "source", label: "Source", of: (entry) => entry.source },
    { key: "size", label: "Dimensions", of: (entry) => entry.size },
    { key: "method", label: "Method", of: (entry) => entry.method ?? Catalogue.UNKNOWN },
    { key: "configuration", label: "Configuration", of: Catalogue.configuration },
    { key: "collection", label: "Collection", of: (entry) => entry.collection },
    { key: "solution", label: "Solution", of: Catalogue.solution },
  ];

  /** @type {StateKey[]} */
  static FILTER_KEYS = ["search", ...Catalogue.FILTERS.map(({ key }) => key)];
  /** @type {StateKey[]} */
  static LIST_KEYS = [...Catalogue.FILTER_KEYS, "sort", "descending"];

  /** @param {Entry} entry */
  static configuration(entry) {
    return entry.configuration ?? Catalogue.UNKNOWN;
  }

  /** @param {Entry} entry */
  static solution({ solved, unsolvable }) {
    if (solved) return "saved";
    return unsolvable ? "none exists" : "none saved";
  }

  /**
   * @param {Entry[]} entries
   * @param {(entry: Entry) => string} of
   * @returns {[string, Entry[]][]} In the order of their names.
   */
  static grouped(entries, of) {
    /** @type {Map<string, Entry[]>} */
    const groups = new Map();
    for (const entry of entries) {
      const name = of(entry);
      if (!groups.get(name)?.push(entry)) groups.set(name, [entry]);
    }
    return [...groups].sort(([one], [other]) => Catalogue.byName(one, other));
  }

  /** @param {Index} index */
  constructor(index) {
    this.index = index;
    /** Each board under its id, and under each id that it has had. @type {Map<string, Entry>} */
    this.byId = new Map();
    for (const entry of index.entries) {
      for (const id of [entry.id, ...entry.former_ids]) this.byId.set(id, entry);
    }
    this.sorted = index.entries;
    /** The boards that match the search, in order. */
    this.searched = index.entries;
    /** Those of them that pass the filters. */
    this.listed = index.entries;

    for (const { key, of } of Catalogue.FILTERS) State.allow(key, index.entries.map(of));
    State.watch(["sort", "descending"], () => this.sort());
    State.watch(Catalogue.LIST_KEYS, () => this.filter());
  }

  /** @param {string} id */
  find(id) {
    return this.byId.get(id);
  }

  /** The chosen board if it is listed, or else the first. @returns {Entry | undefined} */
  get selected() {
    const chosen = this.find(State.now.board);
    return chosen && this.listed.includes(chosen) ? chosen : this.listed[0];
  }

  /** @param {Entry} entry */
  select(entry) {
    if (entry === this.selected) return State.set({ board: entry.id });
    // Side by side, the two close-ups stay where they are, to be compared.
    Address.visit({ board: entry.id, ...(State.now.beside ? {} : CloseUp.CENTRED) });
  }

  /** @param {Entry} entry @param {string} measure */
  value(entry, measure) {
    return entry.values[this.index.measures.indexOf(measure)];
  }

  /** The values that are defined. @param {Entry[]} entries @param {string} measure */
  values(entries, measure) {
    return entries.flatMap((entry) => this.value(entry, measure) ?? []);
  }

  /** Whether a board is of a kind and shape that has a measure. @param {Entry} entry @param {string} measure */
  has(entry, measure) {
    // Each of these two has a value for every board that its group of measures applies to.
    return this.value(entry, Measures.ALL[measure].tally ? "occupancy" : "dead_ends") !== null;
  }

  /** A board's measure as text, or why it has none. @param {Entry} entry @param {string} measure */
  describe(entry, measure) {
    if (!this.has(entry, measure)) return "does not apply";
    return Measures.show(measure, this.value(entry, measure));
  }

  /** The boards that pass the search and every filter, save for one that is ignored. @param {StateKey} [ignored] */
  passing(ignored) {
    const active = Catalogue.FILTERS.filter(({ key }) => key !== ignored && State.now[key]);
    return this.searched.filter((entry) =>
      active.every(({ key, of }) => of(entry) === State.now[key]),
    );
  }

  sort() {
    const { sort, descending } = State.now;
    const sign = descending ? -1 : 1;
    /** @type {(one: Entry, other: Entry) => number} */
    const compare = (one, other) => {
      if (sort === "name") return sign * Catalogue.byName(one.title, other.title);
      if (sort === "cells") return sign * (one.cells - other.cells);
      const [a, b] = [this.value(one, sort), this.value(other, sort)];
      return a === null || b === null ? Number(a === null) - Number(b === null) : sign * (a - b);
    };
    this.sorted = [...this.index.entries].sort(
      (one, other) =>
        compare(one, other) || one.cells - other.cells || (one.id < other.id ? -1 : 1),
    );
  }

  filter() {
    this.searched = this.sorted.filter(Search.matcher(State.now.search));
    this.listed = this.passing();
  }
}
