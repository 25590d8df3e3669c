import { Dices } from "lucide-preact";
import type { TargetedPointerEvent } from "preact";
import { type Params, freshSeed, step } from "../address";
import type { MazeAction, MazeView, Point, Position } from "../engine/api";
import { call } from "../engine/call";
import { choiceIn, levelIn } from "../make/settings";
import { Activity, Problem } from "../ui/Activity";
import { Button } from "../ui/buttons";
import { Face } from "../ui/CoilBoard";
import { Command } from "../ui/Command";
import { Drawing, positionIn } from "../ui/Drawing";
import { Choices } from "../ui/fields";
import { LEVELS, LEVEL_NAMES, SHAPES } from "../ui/shapes";
import { keepTouch } from "../ui/touch";
import { plural } from "../words";
import { type Commands, type Rules, useGame, useGameKeys } from "./game";
import { GameBar, Keys, Pad, Win, releaseKeys } from "./parts";

const RULES: Rules<Point[], MazeAction, MazeView> = {
  fresh: [],
  play: (choice, trail, action, options) => call("playMaze", { choice, trail, action }, options),
  progressOf: (view) => view.trail,
};

const BEARINGS = ["right", "down right", "down", "down left", "left", "up left", "up", "up right"];
const STAR = "M0-1 .29-.4 .95-.31 .48 .15 .59 .81 0 .5-.59 .81-.48 .15-.95-.31-.29-.4z";

const bearing = (from: Position, to: Position) =>
  BEARINGS.at(Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 4)));

/** What a screen reader says after each move. */
function surroundings({ player, exits, hint }: MazeView): string {
  if (hint.length > 0) return `Hint: go ${bearing(player, hint[0])}.`;
  return `You can go ${exits.map((exit) => bearing(player, exit)).join(", ")}.`;
}

export function MazeGame({ params }: { params: Params }) {
  const { view, isCurrent, task, act, actIfFree } = useGame(RULES, choiceIn(params));
  const level = levelIn(params);
  const commands: Commands = {
    move: (heading) => act({ heading }),
    undo: () => act("undo"),
    hint: () => act("hint"),
    restart: () => act("restart"),
  };
  useGameKeys(commands);
  const towards = (event: TargetedPointerEvent<SVGSVGElement>) => ({
    towards: positionIn(event.currentTarget, event),
  });
  const another = () => step({ seed: freshSeed() });
  // What only the Make screen can choose may not suit the next shape or size.
  const plain = { width: undefined, height: undefined, weave: undefined, algorithm: undefined };

  return (
    <>
      <div class="stage game">
        <GameBar commands={commands}>
          <b>{plural(view?.steps ?? 0, "step")}</b>
          <span class="unseen">{view && surroundings(view)}</span>
        </GameBar>
        <Problem message={task.problem} />
        <div class="fit">
          {view && (
            <Drawing
              svg={view.svg}
              class="maze fitted card"
              tabindex={0}
              role="application"
              aria-label="The maze. Use the arrow keys to reach the star."
              onTouchStart={keepTouch}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                act(towards(event));
              }}
              onPointerMove={(event) => event.buttons === 1 && actIfFree(towards(event))}
            >
              {view.goals.map((at) => (
                <path
                  class="star"
                  d={STAR}
                  transform={`translate(${at}) scale(${view.corridor * 0.48})`}
                />
              ))}
              {view.hint.map(([x, y], index) => (
                <circle
                  key={`${x},${y}`}
                  class="hint"
                  cx={x}
                  cy={y}
                  r={view.corridor * 0.2}
                  style={{ "--order": index }}
                />
              ))}
              <Face
                key={view.command}
                at={view.player}
                radius={view.corridor * 0.41}
                colour="#7c3aed"
              />
            </Drawing>
          )}
        </div>
        <Pad move={commands.move} />
        {view?.isWon && isCurrent && (
          <Win
            detail={`You reached the star in ${plural(view.steps, "step")}.`}
            next="Another maze"
            onNext={another}
            onAgain={commands.restart}
          />
        )}
        <Activity task={task} doing="Making the maze" />
      </div>
      <div class="controls stack" onClick={releaseKeys}>
        <p class="rules">
          Find the way to the star. Use the arrow keys, or drag along the passages.
        </p>
        <Choices
          label="Shape"
          look="tiles"
          value={params.shape ?? "square"}
          options={SHAPES}
          onChange={(shape) => step({ ...plain, shape })}
        />
        <Choices
          label="Level"
          aside={level ? LEVEL_NAMES[level - 1] : undefined}
          value={String(level)}
          options={LEVELS}
          onChange={(level) => step({ ...plain, level })}
        />
        <Button class="primary" icon={Dices} onClick={another}>
          New maze
        </Button>
        <Keys />
        <Command text={view?.command.replace("daedal maze", "daedal play")} />
      </div>
    </>
  );
}
