"use strict";

/** @typedef {{key: StateKey, label: string, of: (entry: Entry) => string}} Filter */

/** The index of all the boards: filtering, sorting, and which one is selected. */
class Catalogue {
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
    { key: "solution", label: "Solution", of: (entry) => (entry.solved ? "saved" : "none saved") },
  ];

  /** @type {StateKey[]} */
  static FILTER_KEYS = ["search", ...Catalogue.FILTERS.map(({ key }) => key)];
  /** @type {StateKey[]} */
  static LIST_KEYS = [...Catalogue.FILTER_KEYS, "sort", "descending"];

  /** @param {Entry} entry */
  static configuration(entry) {
    return entry.configuration ?? Catalogue.UNKNOWN;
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
    this.byId = new Map(index.entries.map((entry) => [entry.id, entry]));
    this.sorted = index.entries;
    /** The boards that pass the filters, in order. */
    this.listed = index.entries;
    /** @type {Map<Entry, string>} */
    this.searchable = new Map();

    State.allow("board", this.byId.keys());
    State.allow("beside", this.byId.keys());
    for (const { key, of } of Catalogue.FILTERS) State.allow(key, index.entries.map(of));
    State.watch(["sort", "descending"], () => this.sort());
    State.watch(Catalogue.LIST_KEYS, () => this.filter());
  }

  /** The chosen board if it is listed, or else the first. @returns {Entry | undefined} */
  get selected() {
    const chosen = this.byId.get(State.now.board);
    return chosen && this.listed.includes(chosen) ? chosen : this.listed[0];
  }

  /** @param {Entry} entry */
  select(entry) {
    const centred = entry === this.selected || State.now.beside ? {} : { x: null, y: null };
    State.set({ board: entry.id, ...centred });
  }

  /** @param {Entry} entry @param {string} measure */
  value(entry, measure) {
    return entry.values[this.index.measures.indexOf(measure)];
  }

  /** The values that are defined. @param {Entry[]} entries @param {string} measure */
  values(entries, measure) {
    return entries.flatMap((entry) => this.value(entry, measure) ?? []);
  }

  /** @param {Entry[]} entries @param {StateKey[]} keys The filters to apply. */
  passing(entries, keys) {
    const active = Catalogue.FILTERS.filter(({ key }) => keys.includes(key) && State.now[key]);
    return entries.filter((entry) => active.every(({ key, of }) => of(entry) === State.now[key]));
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
    /** @param {string} text */
    const plain = (text) => text.toLowerCase().replaceAll("×", "x");
    const words = plain(State.now.search).split(/\s+/).filter(Boolean);
    /** @param {Entry} entry */
    const textOf = (entry) => {
      const { title, kind, size, source, collection, method, configuration, seed } = entry;
      const text =
        this.searchable.get(entry) ??
        plain([title, kind, size, source, collection, method, configuration, seed].join(" "));
      this.searchable.set(entry, text);
      return text;
    };
    this.listed = this.passing(this.sorted, Catalogue.FILTER_KEYS).filter((entry) =>
      words.every((word) => textOf(entry).includes(word)),
    );
  }
}
