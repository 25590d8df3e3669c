// The controls that search, filter and sort the boards.

import { Catalogue } from "page/catalogue.js";
import * as Dom from "page/dom.js";
import * as Inputs from "page/inputs.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as State from "page/state.js";
/** @import { Filter } from "page/catalogue.js" */
/** @import { Choice } from "page/types.js" */

const { el, field } = Dom;

/** A filter's menu. Each choice says how many boards it would list, given the other filters.
 * @param {Catalogue} catalogue
 * @param {Filter} filter
 */
function filterField(catalogue, { key, label, of }) {
  const select = el("select", { name: key });
  select.onchange = () => State.set({ [key]: select.value });
  State.watch(Catalogue.FILTER_KEYS, () => {
    const chosen = String(State.now[key]);
    const groups = Catalogue.grouped(catalogue.passing(key), of);
    if (chosen && !groups.some(([name]) => name === chosen)) groups.unshift([chosen, []]);
    /** @type {Choice[]} */
    const choices = groups.map(([name, entries]) => [
      name,
      `${name} (${Numbers.count(entries.length)})`,
    ]);
    Dom.offer(select, [["", "All"], ...choices], chosen);
  });
  return field(label, select);
}

/** @param {Catalogue} catalogue */
export function build(catalogue) {
  const search = el("input", { type: "search", placeholder: "Search", "aria-label": "Search" });
  search.oninput = () => State.set({ search: search.value });
  const summary = el("summary");
  const filters = Catalogue.FILTERS.map((filter) => filterField(catalogue, filter));
  const sort = Inputs.select("sort", [
    ["name", "Name"],
    ["cells", "Cell count"],
    ...Measures.CHOICES,
  ]);
  const reverse = Dom.button(null, () => State.set({ descending: !State.now.descending }), {
    "aria-label": "Descending",
  });
  const count = el("span", { id: "count", role: "status" });
  const cleared = Object.fromEntries(Catalogue.FILTER_KEYS.map((key) => [key, ""]));
  const clear = Dom.button("Clear filters", () => State.set(cleared), { class: "quiet" });

  State.watch(Catalogue.LIST_KEYS, () => {
    const active = Catalogue.FILTERS.filter(({ key }) => State.now[key]).length;
    if (search.value !== State.now.search) search.value = State.now.search;
    summary.textContent = active ? `Filters (${active})` : "Filters";
    reverse.textContent = State.now.descending ? "↓" : "↑";
    reverse.ariaPressed = String(State.now.descending);
    clear.disabled = !active && !State.now.search;
    const { listed, index } = catalogue;
    count.textContent = `${Numbers.count(listed.length)} of ${Numbers.some(index.entries.length, "board")}`;
  });
  Dom.byId("finding").append(
    search,
    el("details", {}, summary, el("div", { class: "filters" }, ...filters)),
    el("div", { class: "sorting" }, field("Sort", sort), reverse),
    el("div", { class: "tally muted" }, count, clear),
  );
}
