// The colours on boards. They are the same on every board, and in light and dark.

/** @param {string} colour As `#rrggbb`. */
const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** A colour as a pixel of an image. @param {string} colour */
export const pixel = (colour) => new Uint32Array(Uint8Array.of(...channels(colour), 255).buffer)[0];

/** The colour a share of the way through evenly spaced stops. @param {string[]} stops @param {number} share */
function along(stops, share) {
  const place = share * (stops.length - 1);
  const index = Math.min(Math.floor(place), stops.length - 2);
  const [from, to] = [channels(stops[index]), channels(stops[index + 1])];
  const mixed = from.map((value, at) => Math.round(value + (to[at] - value) * (place - index)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** So many colours, from the first stop to the last. @param {string[]} stops @param {number} length */
export const ramp = (stops, length) =>
  Array.from({ length }, (_, index) => along(stops, index / (length - 1)));

export const OPEN = "#ffffff";
export const WALL = "#111318";
export const BLUE = "#3b82f6";
export const ORANGE = "#f97316";
export const PURPLE = "#b45fd6";
export const TEAL = "#5fd0bd";
export const RED = "#e11d48";
export const GREEN = "#16a34a";
export const ORDER = ["#2563eb", "#6db3f2", "#d5e3e8", "#fbc36b", "#f97316"];
export const DENSITY = ["#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"];
export const SIDES = ["#ffffff", "#fde9a9", "#f9b05c", "#e4602f", "#b0104f"];
export const SOURCES = [
  "#2f7ed8",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#d55e00",
  "#56b4e9",
  "#8b6fd6",
  "#8a8f98",
];
