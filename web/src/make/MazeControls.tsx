// The settings of one maze.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Params } from "../address";
import type { Preview } from "../engine/api";
import { Command } from "../ui/Command";
import { Choices, Slider } from "../ui/fields";
import { LEVELS, LEVEL_NAMES, SHAPES } from "../ui/shapes";
import { Look, MoreSettings, PaperSelect, shapeChange } from "./Look";
import { type Form, levelIn } from "./settings";

/** The maze on the stage. It tells the size that a level stands for, and the command. */
export const ShownMaze = createContext<Preview | undefined>(undefined);

export function MazeControls({ params, form }: { params: Params; form: Form }) {
  const level = levelIn(params);
  return (
    <div class="controls stack">
      <Choices
        label="Shape"
        look="tiles"
        value={form.text("shape")}
        options={SHAPES}
        onChange={(shape) => form.set(shapeChange(shape))}
      />
      <Choices
        label="Level"
        aside={level ? LEVEL_NAMES[level - 1] : "Your own size"}
        value={String(level)}
        options={LEVELS}
        onChange={(level) =>
          form.set({ level: Number(level), width: undefined, height: undefined })
        }
      />
      <Look form={form}>
        <MoreSettings form={form}>
          <SizeSliders form={form} />
          <PaperSelect form={form} />
        </MoreSettings>
        <MazeCommand />
      </Look>
    </div>
  );
}

const MazeCommand = () => <Command text={useContext(ShownMaze)?.command} />;

function SizeSliders({ form }: { form: Form }) {
  const size = useContext(ShownMaze)?.recipe as { width?: number; height?: number } | undefined;
  const isRound = form.text("shape") === "circle";
  const hasOutline = !!(form.values.outline || form.values.mask_text);
  const width = Number(form.values.width ?? size?.width ?? 20);
  const height = Number(form.values.height ?? size?.height ?? 20);
  const resize = (change: { width?: number; height?: number }) =>
    form.set({ width: !isRound && width, height: (isRound || !hasOutline) && height, ...change });

  return (
    <>
      {!isRound && (
        <Slider
          label="Width"
          min={3}
          max={150}
          value={width}
          onChange={(width) => resize({ width })}
        />
      )}
      {(isRound || !hasOutline) && (
        <Slider
          label={isRound ? "Rings" : "Height"}
          min={3}
          max={isRound ? 75 : 150}
          value={height}
          onChange={(height) => resize({ height })}
        />
      )}
    </>
  );
}
