// The library's SVG as part of the page, where styles can reach it and it is drawn without delay.

import type { ComponentChildren, SVGAttributes } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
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
  const root = useMemo(() => parseSvg(svg), [svg]);
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => group.current?.replaceChildren(...root.children), [root]);
  const viewBox = root.getAttribute("viewBox") ?? "0 0 1 1";
  const [, , width, height] = viewBox.split(" ").map(Number);
  return (
    <svg {...rest} viewBox={viewBox} style={{ "--ratio": width / height }}>
      <g ref={group} class="drawn" />
      {children}
    </svg>
  );
}

/** Where a pointer is, in the units of an SVG. */
export function positionIn(svg: SVGSVGElement, { clientX, clientY }: MouseEvent): Position {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}
