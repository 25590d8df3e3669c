"use strict";

/** A form that writes a `daedal coil` command. */
const Builder = (() => {
  const { el } = Dom;

  /**
   * @typedef {object} Setting
   * @property {string} key
   * @property {string} label
   * @property {string} [help] A setting with a table is explained by the row that is chosen.
   * @property {string} [flag] A short flag, which is always written.
   * @property {string} [pattern] What may be typed.
   */

  const POSITIVE = "[1-9][0-9]*";

  /** @type {Setting[]} */
  const SETTINGS = [
    { key: "width", label: "Width", flag: "-w", pattern: POSITIVE, help: "columns" },
    { key: "height", label: "Height", flag: "-H", pattern: POSITIVE, help: "rows" },
    {
      key: "seed",
      label: "Seed",
      flag: "-s",
      pattern: "[0-9]+",
      help: "the same seed gives the same board",
    },
    { key: "picker", label: "Tweak picker" },
    { key: "segpicker", label: "Segment picker" },
    {
      key: "lim",
      label: "Candidates",
      pattern: `${POSITIVE}|none`,
      help: "the most detours weighed on each side of a segment, or none",
    },
    { key: "loops", label: "Passes", pattern: "[0-9]+", help: "the most passes over the path" },
    {
      key: "wander_max",
      label: "Longest slide",
      pattern: "[2-9]|[1-9][0-9]+",
      help: "the most room that a slide of the first walk counts on, from 2",
    },
    {
      key: "wander_steps",
      label: "Slides",
      pattern: POSITIVE,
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

  /** @param {Setting} setting @param {Generators} generators */
  function row({ key, label, help, flag, pattern }, generators) {
    const usual = generators.defaults[key] ?? "";
    const table = key === "picker" || key === "segpicker" ? generators[key] : [];
    const isSwitch = typeof usual === "boolean";
    const box = el(
      "input",
      isSwitch ? { type: "checkbox" } : { type: "text", pattern, value: String(usual) },
    );
    const select = el("select");
    Dom.offer(
      select,
      table.map(([name]) => [name, name]),
      String(usual),
    );
    const input = table.length ? select : box;
    input.name = key;
    const explanation = el("span", { class: "muted" });

    /** Brings the explanation up to date, and gives this setting's part of the command. */
    function words() {
      explanation.textContent = help ?? table.find(([name]) => name === input.value)?.[1] ?? "";
      const name = flag ?? `--${key.replaceAll("_", "-")}`;
      if (isSwitch) return box.checked ? [name] : [];
      const isWritten =
        input.value && input.validity.valid && (flag || input.value !== String(usual));
      return isWritten ? [name, input.value] : [];
    }
    return {
      element: el("div", { class: "setting" }, Dom.field(label, input), explanation),
      words,
    };
  }

  /** @param {Generators} generators @returns {Tab} */
  function tab(generators) {
    const rows = SETTINGS.map((setting) => row(setting, generators));
    const command = el("div");
    const form = el("div", { class: "builder" }, ...rows.map(({ element }) => element));
    function update() {
      const line = ["daedal coil", ...rows.flatMap(({ words }) => words())].join(" ");
      Dom.fill(command, [Dom.copyable(line, "the built command")]);
    }
    form.oninput = update;
    update();
    return { label: "Command builder", render: () => [command, form] };
  }

  return { tab };
})();
