// The library's messages and numbers, in the words of the page.

/** What the page calls the settings that the library names between backticks. */
const LABELS: Record<string, string> = {
  from: "Start",
  to: "Goal",
  wall_char: "Wall symbol",
  open_char: "Wall symbol",
  width: "Width",
  height: "Height",
  braid: "Loops",
  weave: "Bridges",
  mask: "Outline",
  mask_text: "Word",
  algorithm: "Passages",
  count: "Puzzles",
  per_page: "On each page",
  min_corridor: "Narrowest path",
  paper: "Paper",
  font: "Add a font",
};

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name of the library's, such as `hunt-and-kill`, as a label. */
export const labelOf = (name: string) => capitalised(name.replace(/[-_]/g, " "));

/** One of the library's messages as a sentence. */
export function sentence(message: string): string {
  const byTapping = message.replace(/ in pixels, as in [\d,]+px/, " by tapping the picture");
  const spelt = byTapping.replace(/`([^`]*)`/g, (_, key: string) => {
    const label = Object.hasOwn(LABELS, key) ? LABELS[key] : key.replaceAll("_", " ");
    return `“${label}”`;
  });
  const beginsWithFileName = /^\S+\.\w+:/.test(spelt);
  return (beginsWithFileName ? spelt : capitalised(spelt)) + (/[.?!]$/.test(spelt) ? "" : ".");
}

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export const number = (value: number) => NUMBERS.format(value);

export const plural = (count: number, noun: string) =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A word as a shell must be given it. */
export const quoted = (word: string) =>
  /^[\w.,=/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
