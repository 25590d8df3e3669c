// The buttons and the celebration that both games have.

import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Lightbulb,
  RotateCcw,
  Trophy,
  Undo2,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../ui/buttons";
import type { Commands } from "./game";

export function GameBar({
  commands,
  children,
}: {
  commands: Commands;
  children: ComponentChildren;
}) {
  return (
    <div class="toolbar">
      <p class="score" role="status">
        {children}
      </p>
      <div class="row">
        <Button icon={Undo2} onClick={commands.undo}>
          Undo
        </Button>
        <Button icon={Lightbulb} onClick={commands.hint}>
          Hint
        </Button>
        <Button icon={RotateCcw} onClick={commands.restart}>
          Restart
        </Button>
      </div>
    </div>
  );
}

/** Arrow keys for a touch screen. */
export function Pad({ move }: Pick<Commands, "move">) {
  return (
    <div class="pad" role="group" aria-label="Move">
      <IconButton icon={ArrowLeft} label="Left" onClick={() => move([-1, 0])} />
      <IconButton icon={ArrowUp} label="Up" onClick={() => move([0, -1])} />
      <IconButton icon={ArrowDown} label="Down" onClick={() => move([0, 1])} />
      <IconButton icon={ArrowRight} label="Right" onClick={() => move([1, 0])} />
    </div>
  );
}

export function Keys() {
  return (
    <dl class="keys">
      <dt>
        <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd>
      </dt>
      <dd>Move</dd>
      <dt>
        <kbd>U</kbd> <kbd>H</kbd> <kbd>R</kbd>
      </dt>
      <dd>Undo, hint, restart</dd>
    </dl>
  );
}

/** A choice made with a pointer gives the keys back to the game; one made by keyboard keeps them. */
export function releaseKeys(event: MouseEvent) {
  const isByPointer = event.detail > 0;
  if (isByPointer && event.target instanceof HTMLInputElement) event.target.blur();
}

const CONFETTI = Array.from({ length: 70 }, () => ({
  "--across": `${Math.random() * 100}%`,
  "--delay": `${Math.random() * 1.2}s`,
  "--hue": Math.random() * 360,
  "--sway": Math.random() * 2 - 1,
}));

interface WinProps {
  detail: string;
  next: string;
  onNext(): void;
  onAgain(): void;
}

export function Win({ detail, next, onNext, onAgain }: WinProps) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.querySelector("button")?.focus(), []);
  return (
    <div class="win">
      {CONFETTI.map((style, index) => (
        <i key={index} style={style} />
      ))}
      <div class="card" ref={card} role="alertdialog" aria-label={`You did it! ${detail}`}>
        <Trophy />
        <h2>You did it!</h2>
        <p>{detail}</p>
        <div class="row">
          <Button class="primary" icon={ArrowRight} onClick={onNext}>
            {next}
          </Button>
          <Button onClick={onAgain}>Play again</Button>
        </div>
      </div>
    </div>
  );
}
