// A picture of a maze with the route over it, and ends that can be placed and dragged.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Bytes, Position } from "../engine/api";
import { SVG, useObjectUrl } from "../files";
import { parseSvg, positionIn } from "../ui/Drawing";
import { ARROWS, clamp, hasModifier } from "../ui/keys";
import { keepTouch } from "../ui/touch";

export type End = "from" | "to";

export interface Marker {
  end: End;
  at: Position;
}

interface Props {
  bytes: Bytes;
  line: Position[];
  markers: Marker[];
  /** The end that a tap places. Without it, the picture is only to look at. */
  placing?: End;
  onPlace?(end: End, at: Position): void;
  /** Called if the browser cannot show this kind of picture. */
  onUnreadable?(): void;
}

const isSvg = (bytes: Bytes) =>
  /^\s*<[^]*<?svg/.test(new TextDecoder().decode(bytes.subarray(0, 4096)));

/** The picture's own coordinates: left, top, width and height. */
async function boxOf(url: string, bytes: Bytes): Promise<number[]> {
  const image = new Image();
  image.src = url;
  await new Promise((resolve, reject) =>
    Object.assign(image, { onload: resolve, onerror: reject }),
  );
  const viewBox = isSvg(bytes) && parseSvg(new TextDecoder().decode(bytes)).getAttribute("viewBox");
  return viewBox
    ? viewBox
        .trim()
        .split(/[\s,]+/)
        .map(Number)
    : [0, 0, image.naturalWidth, image.naturalHeight];
}

export function Picture({ bytes, line, markers, placing, onPlace, onUnreadable }: Props) {
  const url = useObjectUrl(bytes, isSvg(bytes) ? SVG : "");
  const [loaded, setLoaded] = useState<{ url: string; box: number[] }>();
  const [dragged, setDragged] = useState<Marker>();
  const [cursor, setCursor] = useState<Position>();
  const svg = useRef<SVGSVGElement>(null);
  useEffect(() => {
    let isWanted = true;
    if (url) {
      boxOf(url, bytes).then(
        (box) => isWanted && setLoaded({ url, box }),
        () => isWanted && onUnreadable?.(),
      );
    }
    return () => void (isWanted = false);
  }, [url]);
  if (!loaded) return <span data-busy />;

  const [left, top, width, height] = loaded.box;
  const unit = Math.max(width, height) / 100;
  const middle: Position = [left + width / 2, top + height / 2];
  const under = (event: MouseEvent) => positionIn(svg.current as SVGSVGElement, event);

  function onKeyDown(event: KeyboardEvent) {
    if (!placing || hasModifier(event)) return;
    const [x, y] = cursor ?? middle;
    const arrow = ARROWS[event.key];
    const stride = unit * (event.shiftKey ? 5 : 1);
    if (arrow) {
      setCursor([
        clamp(x + arrow[0] * stride, left, left + width),
        clamp(y + arrow[1] * stride, top, top + height),
      ]);
    } else if (event.key === "Enter" || event.key === " ") onPlace?.(placing, [x, y]);
    else return;
    event.preventDefault();
  }

  const label = placing
    ? `The maze. The arrow keys move a cross, and Enter puts the ${placing === "from" ? "start" : "goal"} there.`
    : "The puzzle";
  return (
    <svg
      ref={svg}
      class={`picture fitted card ${placing ? "placing" : ""}`}
      data-busy={loaded.url !== url || undefined}
      viewBox={loaded.box.join(" ")}
      style={{ "--ratio": width / height, "--unit": unit }}
      tabindex={placing ? 0 : undefined}
      role={placing ? "application" : "img"}
      aria-label={label}
      onKeyDown={onKeyDown}
      onBlur={() => setCursor(undefined)}
      onClick={(event) => placing && onPlace?.(placing, under(event))}
    >
      <image
        href={loaded.url}
        x={left}
        y={top}
        width={width}
        height={height}
        preserveAspectRatio="none"
        class={unit < 3 ? "crisp" : undefined}
      />
      {line.length > 0 && (
        <g key={line.join()} class="route">
          <polyline points={line.join(" ")} pathLength={1} />
          <polyline points={line.join(" ")} pathLength={1} />
        </g>
      )}
      {markers.map(({ end, at }, index) => (
        <g
          key={index}
          class={`marker ${end}`}
          transform={`translate(${dragged?.end === end ? dragged.at : at}) scale(${unit})`}
          onClick={(event) => event.stopPropagation()}
          onTouchStart={keepTouch}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => event.buttons === 1 && setDragged({ end, at: under(event) })}
          onLostPointerCapture={() => {
            if (dragged) onPlace?.(end, dragged.at);
            setDragged(undefined);
          }}
        >
          <circle r={4} fill="transparent" />
          <circle r={1.9} />
          <text y={0.8}>{end === "from" ? "S" : "G"}</text>
        </g>
      ))}
      {cursor && (
        <path class="cross" d="M-3 0H3M0-3V3" transform={`translate(${cursor}) scale(${unit})`} />
      )}
    </svg>
  );
}
