// How much a measure depends on the recipe, and how much on the seed.

import { Catalogue } from "page/catalogue.js";
import * as Dom from "page/dom.js";
import * as Inputs from "page/inputs.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as State from "page/state.js";
/** @import { Board } from "page/board.js" */
/** @import { Entry } from "page/data-types.js" */
/** @import { Choice, Tab } from "page/types.js" */

const { el, note, field } = Dom;
const { least, most, some } = Numbers;

/**
 * @typedef {object} Survey Boards of one size, in which every recipe has the same seeds.
 * @property {string} name
 * @property {string} size
 * @property {number} seeds
 * @property {[string, Entry[]][]} recipes A board for each seed.
 */

/** @param {Entry[]} entries @returns {Survey[]} The largest first. */
function surveys(entries) {
  const made = entries.filter((entry) => entry.configuration !== null && entry.seed !== null);
  const batches = Catalogue.grouped(
    made,
    ({ source, kind, size }) => `${source}: ${kind}, ${size}`,
  );
  const found = batches.flatMap(([name, boards]) => {
    /** The recipes that have each set of seeds. @type {Map<string, Survey>} */
    const bySeeds = new Map();
    for (const [recipe, runs] of Catalogue.grouped(boards, Catalogue.configuration)) {
      const seeds = Catalogue.grouped(runs, ({ seed }) => String(seed));
      const key = JSON.stringify(seeds.map(([seed]) => seed));
      const survey = bySeeds.get(key) ?? {
        name,
        size: runs[0].size,
        seeds: seeds.length,
        recipes: [],
      };
      survey.recipes.push([recipe, seeds.map(([, [first]]) => first)]);
      bySeeds.set(key, survey);
    }
    const proper = [...bySeeds.values()].filter(
      ({ seeds, recipes }) => seeds > 1 && recipes.length > 1,
    );
    return Numbers.best(proper, ({ recipes }) => recipes.length) ?? [];
  });
  return found.sort((one, other) => other.recipes.length - one.recipes.length);
}

/** @param {Survey} survey */
const boardsOf = (survey) => survey.recipes.flatMap(([, boards]) => boards);

/** @param {Catalogue} catalogue @param {Survey} survey @param {string} family @param {string} measure */
function findings(catalogue, { recipes, seeds, size }, family, measure) {
  const rows = recipes
    .filter(([, [first]]) => !family || first.family === family)
    .map(([name, boards]) => ({ name, values: catalogue.values(boards, measure) }))
    .filter(({ values }) => values.length === seeds)
    .map(({ name, values }) => ({
      name,
      mean: Numbers.mean(values),
      range: most(values) - least(values),
    }));
  const widest = Numbers.best(rows, ({ range }) => range);
  if (!widest) return [note("No recipe has this measure for every one of its seeds.")];

  const means = rows.map(({ mean }) => mean);
  const show = (/** @type {number} */ value) => Measures.show(measure, value);
  /** @type {[string, number, string][]} */
  const figures = [
    [
      "Range of the recipe means",
      most(means) - least(means),
      `from ${show(least(means))} to ${show(most(means))}`,
    ],
    [
      "Median seed range",
      Numbers.median(rows.map(({ range }) => range)),
      "largest less smallest, within a recipe",
    ],
    ["Widest seed range", widest.range, widest.name],
  ];
  const longest = most(figures.map(([, value]) => value)) || 1;
  const tiles = figures.map(([label, value, detail]) =>
    el(
      "div",
      { class: "finding" },
      el("span", {}, label),
      // A difference of percentages is in points.
      el("b", { title: String(value) }, show(value).replace("%", " pp")),
      el("i", { style: `width: ${(100 * value) / longest}%` }),
      el("span", { class: "muted" }, detail),
    ),
  );
  return [
    el("div", { class: "findings" }, ...tiles),
    note(
      `From ${some(rows.length, "recipe")} at ${size}, each with the same ${some(seeds, "seed")}. This extends neither to other sizes nor to difficulty.`,
    ),
  ];
}

/** @param {Catalogue} catalogue @returns {Tab} */
export function tab(catalogue) {
  State.allow("measure", Measures.KEYS);
  /** @type {Survey[] | undefined} */
  let all;

  /** @param {Board} board */
  function render({ entry }) {
    all ??= surveys(catalogue.index.entries);
    const survey =
      all.find(({ name }) => name === State.now.survey) ??
      all.find((each) => boardsOf(each).includes(entry)) ??
      all.at(0);
    if (!survey) {
      return [
        note(
          "This collection holds no survey: two or more recipes at one size, each made with the same two or more seeds. This makes one:",
        ),
        Dom.copyable("daedal study coil-styles -o survey && daedal explore survey", "the commands"),
      ];
    }
    const families = [...new Set(survey.recipes.flatMap(([, [first]]) => first.family ?? []))];
    const family = families.includes(State.now.family) ? State.now.family : "";
    const boards = boardsOf(survey);
    const judged = boards.includes(entry) ? [entry] : boards;
    const measures = Measures.CHOICES.filter(([key]) =>
      boards.some((each) => catalogue.has(each, key)),
    );
    const [measure] =
      measures.find(([key]) => key === State.now.measure) ??
      measures.find(([key]) => judged.some((each) => catalogue.has(each, key))) ??
      measures[0];
    /** @type {(name: string) => Choice} */
    const plain = (name) => [name, name];
    return [
      el(
        "div",
        { class: "settings" },
        field("Measure", Inputs.temporarySelect("measure", measures, measure)),
        field(
          "Survey",
          Inputs.temporarySelect(
            "survey",
            all.map(({ name }) => plain(name)),
            survey.name,
          ),
        ),
        field(
          "Family",
          Inputs.temporarySelect("family", [["", "All recipes"], ...families.map(plain)], family),
        ),
      ),
      ...findings(catalogue, survey, family, measure),
    ];
  }
  return { label: "Sensitivity", render, watches: ["measure", "survey", "family"] };
}
