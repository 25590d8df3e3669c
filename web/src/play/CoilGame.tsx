import { Check } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Params, step, wholeIn } from "../address";
import type { Choice, CoilView, Point, Position } from "../engine/api";
import { call } from "../engine/call";
import { recall, remember } from "../storage";
import { Activity, Problem } from "../ui/Activity";
import { CoilBoard, cellAt } from "../ui/CoilBoard";
import { Command } from "../ui/Command";
import { positionIn } from "../ui/Drawing";
import { Choices } from "../ui/fields";
import { isSame, moved } from "../ui/keys";
import { keepTouch } from "../ui/touch";
import { plural } from "../words";
import { type Commands, type Rules, useGame, useGameKeys } from "./game";
import { GameBar, Keys, Pad, Win, releaseKeys } from "./parts";

const LAST_LEVEL = 36;
/** How far a pointer must travel, in cells, to be a swipe and not a tap. */
const SWIPE = 0.5;
const DIRECTIONS: Record<string, string> = { U: "up", R: "right", D: "down", L: "left" };

interface Progress {
  start?: Point;
  slides: string;
}

type Action = { start: Point } | { slide: string } | "undo" | "hint";

function after({ start, slides }: Progress, action?: Action): Progress {
  if (action === "undo") return slides ? { start, slides: slides.slice(0, -1) } : { slides };
  if (action === "hint" || !action) return { start, slides };
  return "start" in action ? { ...action, slides: "" } : { start, slides: slides + action.slide };
}

const RULES: Rules<Progress, Action, CoilView> = {
  fresh: { slides: "" },
  play: (choice, progress, action, options) =>
    call("playCoil", { choice, ...after(progress, action), hint: action === "hint" }, options),
  progressOf: ({ path, slides }) => ({ start: path.cells[0], slides }),
};

/** Each size has an easy, a normal and a hard level. A level is the same board for everyone. */
function boardOf(level: number): Choice {
  const side = 4 + Math.floor((level - 1) / 3);
  const difficulty = ["easy", "normal", "hard"][(level - 1) % 3];
  return { recipe: { kind: "coil", width: side, height: side, difficulty, seed: level } };
}

const letterOf = ([x, y]: Position) =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? "R" : "L") : y > 0 ? "D" : "U";

function advice({ hint, path, exits, isWon }: CoilView): string {
  if (hint?.advice === "start") return "Start on the orange dot";
  if (hint?.advice === "slide") return `Slide ${DIRECTIONS[hint.letter]}`;
  if (hint?.advice === "undo") return "This way cannot work. Undo!";
  if (hint) return "No hint was found in time";
  if (path.cells.length === 0) return "Choose a square to start on";
  if (!exits && !isWon) return "Stuck! Undo or restart";
  const left = path.rows.join("").replaceAll("X", "").length - path.cells.length;
  return `${plural(left, "square")} to go`;
}

export function CoilGame({ params }: { params: Params }) {
  const level = wholeIn(params.level, 1, LAST_LEVEL, 1);
  const { view, isCurrent, task, act } = useGame(RULES, boardOf(level));
  const [cursor, setCursor] = useState<Point>();
  const pressed = useRef<Position | null>(null);
  const head = view?.path.cells.at(-1);
  const isWon = isCurrent && !!view?.isWon;
  const won = new Set([...(recall<number[]>("play.won") ?? []), ...(isWon ? [level] : [])]);
  useEffect(() => remember("play.won", [...won]), [won.size]);
  useEffect(() => setCursor(undefined), [level]);
  useEffect(() => {
    if (view?.hint?.advice === "start") setCursor(view.hint.at);
  }, [view]);

  const commands: Commands = {
    move(heading) {
      if (!view || (heading[0] && heading[1])) return;
      const { rows } = view.path;
      if (head) act({ slide: letterOf(heading) });
      else setCursor(cursor ? moved(cursor, heading, rows[0].length, rows.length) : [0, 0]);
      document.querySelector<SVGElement>(".coil")?.focus({ preventScroll: true });
    },
    undo: () => act("undo"),
    hint() {
      act("hint");
      document.querySelector<SVGElement>(".coil")?.focus({ preventScroll: true });
    },
    restart: () => act("restart"),
  };
  useGameKeys(commands);

  /** A swipe slides its way, and a tap slides towards it. Before the first slide, a tap may move the start. */
  function release(from: Position, to: Position) {
    const swipe: Position = [to[0] - from[0], to[1] - from[1]];
    const cell = cellAt(to);
    if (Math.hypot(...swipe) > SWIPE) {
      if (!head) act({ start: cellAt(from) });
      act({ slide: letterOf(swipe) });
    } else if (!head || (!view?.slides && cell[0] !== head[0] && cell[1] !== head[1])) {
      act({ start: cell });
    } else if (!isSame(cell, head)) {
      act({ slide: letterOf([to[0] - head[0], to[1] - head[1]]) });
    }
  }

  const hinted = view?.hint && "at" in view.hint ? view.hint.at : undefined;
  return (
    <>
      <div class="stage game">
        <GameBar commands={commands}>
          <b>Level {level}</b> <span>{view && advice(view)}</span>
          <span class="unseen">
            {head
              ? `You can slide ${[...(view?.exits ?? "")].map((letter) => DIRECTIONS[letter]).join(", ") || "nowhere"}.`
              : cursor &&
                `${cursor.join(", ")}: ${view?.path.rows[cursor[1]]?.[cursor[0]] === "." ? "open" : "wall"}`}
          </span>
        </GameBar>
        <Problem message={task.problem} />
        <div class="fit">
          {view && (
            <CoilBoard
              path={view.path}
              cursor={head ? undefined : cursor}
              tabindex={0}
              role="application"
              aria-label="The board. Choose a start with the arrow keys and Enter, then slide with the arrow keys."
              onKeyDown={(event) => {
                if (head || (event.key !== "Enter" && event.key !== " ")) return;
                event.preventDefault();
                act({ start: cursor ?? [0, 0] });
              }}
              onTouchStart={keepTouch}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                pressed.current = positionIn(event.currentTarget, event);
              }}
              onPointerUp={(event) => {
                if (pressed.current)
                  release(pressed.current, positionIn(event.currentTarget, event));
                pressed.current = null;
              }}
            >
              {hinted && <circle class="hint" cx={hinted[0]} cy={hinted[1]} r={0.26} />}
            </CoilBoard>
          )}
        </div>
        <Pad move={commands.move} />
        {isWon && (
          <Win
            detail={`You filled every square of level ${level}.`}
            next={level < LAST_LEVEL ? `On to level ${level + 1}` : "Back to level 1"}
            onNext={() => step({ level: (level % LAST_LEVEL) + 1 })}
            onAgain={commands.restart}
          />
        )}
        <Activity task={task} doing="Thinking" />
      </div>
      <div class="controls stack levels" onClick={releaseKeys}>
        <p class="rules">
          Start on any square, then slide. You stop only at a wall or at your own trail. Fill every
          square to win.
        </p>
        <Choices
          label="Level"
          aside={`${won.size} of ${LAST_LEVEL} won`}
          look="tiles"
          value={String(level)}
          onChange={(level) => step({ level })}
          options={Array.from({ length: LAST_LEVEL }, (_, index) => ({
            value: String(index + 1),
            label: String(index + 1),
            picture: won.has(index + 1) && <Check role="img" aria-label="Won:" />,
          }))}
        />
        <Keys />
        <Command text={view && `${view.command} -o level.coil && daedal play level.coil`} />
      </div>
    </>
  );
}
