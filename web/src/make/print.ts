// Printing. While `#printed` has anything in it, paper shows that and not the app.

import { SVG } from "../files";
import { parseSvg } from "../ui/Drawing";

const printed = document.getElementById("printed") as HTMLElement;

// A phone may go on making its preview after `afterprint`, so the pages stay until the next touch.
for (const event of ["pointerdown", "keydown", "popstate"]) {
  addEventListener(event, () => printed.replaceChildren(), true);
}

function pageRule(rule: string) {
  const style = document.createElement("style");
  style.textContent = `@page { ${rule} }`;
  return style;
}

/** Makes a drawing what the browser prints, as large as the paper allows. */
export function prepareDrawing(svg: string) {
  printed.replaceChildren(pageRule("margin: 14mm"), parseSvg(svg));
}

/** Prints pages that have a size of their own. */
export async function printPages(pages: string[]) {
  const images = pages.map((page) => {
    const image = new Image();
    image.src = `data:${SVG},${encodeURIComponent(page)}`;
    return image;
  });
  await Promise.all(images.map((image) => new Promise((resolve) => (image.onload = resolve))));
  const first = parseSvg(pages[0]);
  const size = `${first.getAttribute("width")} ${first.getAttribute("height")}`;
  printed.replaceChildren(pageRule(`size: ${size}; margin: 0`), ...images);
  print();
}
