import { Dices, Download, Eye, EyeOff, Gamepad2, Printer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Params, freshSeed, hashOf, step } from "../address";
import type { Sheet } from "../engine/api";
import { type CallOptions, call } from "../engine/call";
import { useResult, useTask } from "../engine/hooks";
import { download } from "../files";
import { Activity, Notes, Problem } from "../ui/Activity";
import { Button } from "../ui/buttons";
import { Command } from "../ui/Command";
import { Drawing } from "../ui/Drawing";
import { Choices, Slider } from "../ui/fields";
import { LEVELS, LEVEL_NAMES, SHAPES } from "../ui/shapes";
import { plural } from "../words";
import { filesFor } from "./attachments";
import { Look, MoreSettings, PaperSelect, shapeChange } from "./Look";
import { prepareDrawing } from "./print";
import { type Form, choiceIn, levelIn, mazeParams, styleOf } from "./settings";

/** Only the user's own pictures need the full module. */
const preview = (sheet: Sheet, options: CallOptions) =>
  call(Object.keys(sheet.files).length > 0 ? "previewWithFiles" : "preview", sheet, options);

export function OneMaze({ params, form }: { params: Params; form: Form }) {
  const showsAnswer = !!params.answer;
  const sheet = {
    choice: choiceIn(params),
    style: styleOf(form.values),
    showsAnswer,
    files: filesFor(form.values),
  };
  const made = useResult(sheet, preview);
  const maze = made.value;
  const saving = useTask();
  const level = levelIn(params);
  const size = maze?.recipe as { width?: number; height?: number } | undefined;

  useEffect(() => {
    const prepare = () => maze && prepareDrawing(maze.svg);
    addEventListener("beforeprint", prepare);
    return () => removeEventListener("beforeprint", prepare);
  }, [maze]);

  function save(format: "pdf" | "svg" | "png") {
    if (!made.input) return;
    const paper = format === "pdf" ? form.values.paper : undefined;
    const sheet = { ...made.input, style: { ...made.input.style, paper } };
    const name = `maze-${form.text("seed")}${showsAnswer ? "-answer" : ""}.${format}`;
    saving.start(async (options) =>
      download(name, await call("mazeFile", { sheet, name }, options)),
    );
  }

  const isRound = form.text("shape") === "circle";
  const hasOutline = !!(form.values.outline || form.values.mask_text);
  const width = Number(form.values.width ?? size?.width ?? 20);
  const height = Number(form.values.height ?? size?.height ?? 20);
  const resize = (change: { width?: number; height?: number }) =>
    form.set({ width: !isRound && width, height: (isRound || !hasOutline) && height, ...change });

  return (
    <>
      <div class="stage">
        <div class="toolbar">
          <div class="row">
            <Button class="primary" icon={Dices} onClick={() => step({ seed: freshSeed() })}>
              New maze
            </Button>
            <Button
              icon={showsAnswer ? EyeOff : Eye}
              onClick={() => step({ answer: !showsAnswer })}
            >
              {showsAnswer ? "Hide answer" : "Answer"}
            </Button>
            {!form.values.mask && (
              <Button
                icon={Gamepad2}
                onClick={() =>
                  (location.hash = hashOf("play", { game: "maze", ...mazeParams(params) }))
                }
              >
                Play
              </Button>
            )}
          </div>
          <div class="row outputs">
            <Button icon={Printer} onClick={() => print()}>
              Print
            </Button>
            {(["pdf", "svg", "png"] as const).map((format) => (
              <Button key={format} icon={Download} onClick={() => save(format)}>
                <span class="unseen">Download </span>
                {format.toUpperCase()}
              </Button>
            ))}
          </div>
        </div>
        <Problem message={made.problem ?? saving.problem} />
        <div class="fit">
          {maze && (
            <Drawing
              svg={maze.svg}
              class="sheet fitted"
              role="img"
              aria-label={`The maze. Its route has ${plural(maze.steps ?? 0, "step")}.`}
            />
          )}
        </div>
        <Notes notes={maze?.notes} />
        <Activity task={made} doing="Making the maze" />
        <Activity task={saving} doing="Making the file" />
      </div>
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
            <PaperSelect form={form} />
          </MoreSettings>
          <Command text={maze?.command} />
        </Look>
      </div>
    </>
  );
}
