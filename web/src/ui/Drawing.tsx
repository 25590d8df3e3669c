// The library's SVG as part of the page, where styles can reach it and it is drawn without delay.

import type { ComponentChildren, SVGAttributes } from "preact";
import type { Position } from "../engine/api";
import { SVG } from "../files";

export const parseSvg = (svg: string) => new DOMParser().parseFromString(svg, SVG).documentElement;

interface Props extends SVGAttributes<SVGSVGElement> {
  /** Only ever SVG that the library wrote. A user's own file is shown as an `img`. */
  svg: string;
  /** Drawn over it, in its units. */
  children?: ComponentChildren;
}

export function Drawing({ svg, children, ...rest }: Props) {
  // The page's own parser reads the figures much sooner than an XML parser reads the whole file.
  const figures = svg.slice(svg.indexOf(">") + 1, svg.lastIndexOf("</svg>"));
  const viewBox = /viewBox="([^"]*)"/.exec(svg)?.[1] ?? "0 0 1 1";
  const [, , width, height] = viewBox.split(" ").map(Number);
  return (
    <svg {...rest} viewBox={viewBox} style={{ "--ratio": width / height }}>
      {/* eslint-disable-next-line no-restricted-syntax -- The library escapes all the text in it. */}
      <g class="drawn" dangerouslySetInnerHTML={{ __html: figures }} />
      {children}
    </svg>
  );
}

/** Where a pointer is, in the units of an SVG. */
export function positionIn(svg: SVGSVGElement, { clientX, clientY }: MouseEvent): Position {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}
