// A form that writes a `daedal coil` command.

import * as Dom from "page/dom.js";
/** @import { Generators } from "page/data-types.js" */
/** @import { Tab } from "page/types.js" */

const { el } = Dom;

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} label
 * @property {string} [help] A setting with a table is explained by the row that is chosen.
 * @property {string} [flag] A short flag. Such a setting is always written, and cannot be empty.
 * @property {Format} [format] What may be typed. With none, any text is taken as it is.
 */

/** @typedef {{pattern: RegExp, name: string}} Format */

/** @type {Format} */
const POSITIVE = { pattern: /^0*[1-9]\d*$/, name: "a whole number from 1" };

/** @type {Setting[]} */
const SETTINGS = [
  { key: "width", label: "Width", flag: "-w", format: POSITIVE, help: "columns" },
  { key: "height", label: "Height", flag: "-H", format: POSITIVE, help: "rows" },
  {
    key: "seed",
    label: "Seed",
    flag: "-s",
    help: "a number or any text; the same seed gives the same board",
  },
  {
    key: "style",
    label: "Style",
    help: "the texture of the original game's levels, in place of the settings below",
  },
  { key: "picker", label: "Tweak picker" },
  { key: "segpicker", label: "Segment picker" },
  {
    key: "lim",
    label: "Candidates",
    format: { pattern: /^(0*[1-9]\d*|none)$/, name: "a whole number from 1, or none" },
    help: "the most detours weighed on each side of a segment, or none",
  },
  {
    key: "loops",
    label: "Passes",
    format: { pattern: /^\d+$/, name: "a whole number" },
    help: "the most passes over the path",
  },
  {
    key: "wander_max",
    label: "Longest slide",
    format: { pattern: /^0*([2-9]|[1-9]\d+)$/, name: "a whole number from 2" },
    help: "the most room that a slide of the first walk counts on, from 2",
  },
  {
    key: "wander_steps",
    label: "Slides",
    format: POSITIVE,
    help: "the most slides in the first walk",
  },
  { key: "wander_full", label: "Full slides", help: "the first walk slides as far as it can" },
  {
    key: "keep_deadends",
    label: "Keep dead ends",
    help: "leave the one-exit cells that give away the path's ends",
  },
  {
    key: "classic",
    label: "Classic",
    help: "work in the order of coil-levels, and so give its boards",
  },
];

/** A flag with its value, quoted so that a shell passes it on as it is. @param {string} flag @param {string} value */
function argument(flag, value) {
  const quoted = /^[\w.,:/+-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
  // Apart from its flag, a value that begins with a dash would be taken for another flag.
  return value.startsWith("-") ? `${flag}=${quoted}` : `${flag} ${quoted}`;
}

/** @param {Setting} setting @param {Generators} generators */
function row({ key, label, help, flag, format }, generators) {
  const usual = generators.defaults[key] ?? "";
  const table = key === "style" || key === "picker" || key === "segpicker" ? generators[key] : [];
  const isSwitch = typeof usual === "boolean";
  const box = el(
    "input",
    isSwitch ? { type: "checkbox" } : { type: "text", autocapitalize: "off", value: String(usual) },
  );
  const select = el("select");
  const names = [...(usual === "" ? [""] : []), ...table.map(([name]) => name)];
  Dom.offer(
    select,
    names.map((name) => [name, name || "none"]),
    String(usual),
  );
  const input = table.length ? select : box;
  input.name = key;
  const explanation = el("span", { class: "muted" });

  const typed = () => (format ? input.value.trim() : input.value);

  /** What is wrong with what was typed; empty if nothing is. */
  function fault() {
    if (typed() === "") return flag ? `${label} is empty.` : "";
    return !format || format.pattern.test(typed()) ? "" : `${label} must be ${format.name}.`;
  }

  /**
   * Brings the row up to date, and gives its part of the command and its fault. Either may be empty.
   * @param {boolean} hasStyle A style makes the generator's own settings, so they are disabled.
   */
  function read(hasStyle) {
    explanation.textContent = help ?? table.find(([name]) => name === input.value)?.[1] ?? "";
    input.setCustomValidity(fault());
    input.disabled = hasStyle && !flag && key !== "style";
    if (input.disabled) return { words: "", fault: "" };
    const name = flag ?? `--${key.replaceAll("_", "-")}`;
    if (isSwitch) return { words: box.checked ? name : "", fault: "" };
    const isWritten = typed() !== "" && (flag || typed() !== String(usual));
    return { words: isWritten ? argument(name, typed()) : "", fault: fault() };
  }
  const element = el("div", { class: "setting" }, Dom.field(label, input), explanation);
  return { element, input, read };
}

/** @param {Generators} generators @returns {Tab} */
export function tab(generators) {
  const rows = SETTINGS.map((setting) => row(setting, generators));
  const command = el("div", { "aria-live": "polite" });
  const form = el("div", { class: "builder" }, ...rows.map(({ element }) => element));
  function update() {
    const hasStyle = rows.some(({ input }) => input.name === "style" && input.value !== "");
    const settings = rows.map(({ read }) => read(hasStyle));
    const faults = settings.map(({ fault }) => fault).filter(Boolean);
    const line = ["daedal coil", ...settings.map(({ words }) => words).filter(Boolean)].join(" ");
    Dom.fill(command, [
      faults.length > 0
        ? el("p", { class: "problem" }, faults.join(" "))
        : Dom.copyable(line, "the built command"),
    ]);
  }
  form.oninput = update;
  update();
  return { label: "Command builder", render: () => [command, form] };
}
