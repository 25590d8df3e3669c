import { Dices, Download, Eye, EyeOff, Gamepad2, Printer } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Params, freshSeed, hashOf, step } from "../address";
import type { Sheet } from "../engine/api";
import { type CallOptions, call } from "../engine/call";
import { useResult, useTask } from "../engine/hooks";
import { download } from "../files";
import { Activity, Notes, Problem } from "../ui/Activity";
import { Button } from "../ui/buttons";
import { Drawing } from "../ui/Drawing";
import { plural } from "../words";
import { filesFor } from "./attachments";
import { MazeControls, ShownMaze } from "./MazeControls";
import { prepareDrawing } from "./print";
import { type Form, choiceIn, mazeParams, styleOf } from "./settings";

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
  // A new maze is shown sooner if its arrival does not render all the controls again.
  const controls = useMemo(() => <MazeControls params={params} form={form} />, [params, form]);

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
      <ShownMaze.Provider value={maze}>{controls}</ShownMaze.Provider>
    </>
  );
}
