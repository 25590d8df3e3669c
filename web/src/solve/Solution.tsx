// A puzzle that the user brought, and what the solver made of it.

import { ArrowLeft, CircleCheck, CircleX, Download, FolderOpen, MapPin } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Params, step, update } from "../address";
import type { Bytes, Position, SolveRequest, Solved } from "../engine/api";
import { call } from "../engine/call";
import { useCall, useTask } from "../engine/hooks";
import { type NamedFile, download } from "../files";
import { Activity, Notes, Problem } from "../ui/Activity";
import { Button, FileButton } from "../ui/buttons";
import { CoilBoard } from "../ui/CoilBoard";
import { Command, Copyable } from "../ui/Command";
import { Choices, Fold, Switch, TextField } from "../ui/fields";
import { plural, quoted } from "../words";
import { CoilEditor, CoilSize } from "./CoilEditor";
import { type End, type Marker, Picture } from "./Picture";
import { coilIn, positionFrom, showNothing } from "./source";

interface Props {
  /** There is none while the box for typing is empty. */
  file?: NamedFile;
  params: Params;
  onFile(file: File): void;
}

function Verdict({ solved: { status, kind, moves, line } }: { solved: Solved }) {
  if (status === null) {
    return (
      <p class="verdict" role="status">
        <MapPin />
        <b>Not solved yet</b>
        Tap the picture to place the start and the goal.
      </p>
    );
  }
  if (status !== "solved") {
    return (
      <p class="verdict failed" role="status">
        <CircleX />
        <b>{status === "unsolvable" ? "There is no solution" : "The solver gave up"}</b>
        {status === "unsolvable" && "Every possibility was ruled out."}
      </p>
    );
  }
  const length =
    kind === "coil"
      ? `It takes ${plural(moves ?? 0, "slide")}, from the dot.`
      : `The shortest route has ${plural(moves ?? 0, "step")}.`;
  return (
    <p class="verdict solved" role="status">
      <CircleCheck />
      <b>Solved</b>
      {line.length > 0 ? "Check that the line crosses no faint wall." : length}
    </p>
  );
}

function command(name: string, wall?: string, solved?: Solved): string {
  const flags = Object.entries({ "--from": solved?.from, "--to": solved?.to, "--wall-char": wall });
  const given = flags.flatMap(([flag, value]) => (value ? [flag, value] : []));
  return ["daedal", "solve", name, ...given, "-o", "solved.png"].map(quoted).join(" ");
}

/** The ends where the solver took them to be or, if it refused them, where the user put them. */
function markersOf(solved: Solved, { start, goal }: SolveRequest): Marker[] {
  const isRefused = solved.status === null;
  const from = (isRefused && start) || solved.start;
  const goals = isRefused && goal ? [goal] : solved.goals;
  const marker = (end: End) => (at: Position) => ({ end, at });
  return [...(from ? [from] : []).map(marker("from")), ...goals.map(marker("to"))];
}

export function Solution({ file, params, onFile }: Props) {
  const [placing, setPlacing] = useState<End>("from");
  const [unreadable, setUnreadable] = useState<Bytes>();
  const request = file && {
    source: { file: file.bytes, wall: [...(params.wall ?? "")][0] },
    start: positionFrom(params.from),
    goal: positionFrom(params.to),
  };
  const answer = useCall("solve", request);
  const rows = coilIn(params);
  const isTyped = params.text !== undefined || params.typing !== undefined;
  // While text is being typed, the last puzzle that could be read stays in view.
  const solved = isTyped || answer.input?.source.file === file?.bytes ? answer.value : undefined;
  const isPhoto = !!solved && !solved.drawing && !solved.coil;
  const showsWalls = isPhoto && !!params.walls;
  const walls = useCall("walls", showsWalls ? request : undefined);
  // Browsers cannot show TIFF or PBM, so for those the library draws the picture.
  const converted = useCall(
    "solvedPicture",
    isPhoto && unreadable === file?.bytes ? request : undefined,
  );
  const saving = useTask();
  const hasEnds = solved && solved.kind !== "coil";

  function place(end: End, at: Position) {
    step({ [end]: at.map((number) => Number(number.toFixed(1))).join() });
    setPlacing(end === "from" ? "to" : "from");
  }

  function board() {
    if (rows) return <CoilEditor rows={rows} solved={answer.value?.coil} />;
    if (!solved || !answer.input) return null;
    if (solved.coil) return <CoilBoard path={solved.coil} role="img" aria-label="The Coil board" />;
    if (walls.value) return <Picture key="walls" bytes={walls.value} line={[]} markers={[]} />;
    const original = answer.input.source.file;
    return (
      <Picture
        bytes={solved.drawing?.bytes ?? converted.value ?? original}
        line={solved.line}
        markers={markersOf(solved, answer.input)}
        placing={hasEnds ? placing : undefined}
        onPlace={place}
        onUnreadable={() => setUnreadable(original)}
      />
    );
  }

  return (
    <>
      <div class="tabs row">
        <Button icon={ArrowLeft} onClick={showNothing}>
          Back
        </Button>
        <FileButton name="puzzle" icon={FolderOpen} onFile={onFile}>
          Another file
        </FileButton>
      </div>
      <div class="stage">
        <div class="fit">{board()}</div>
        <Activity task={answer} doing="Solving" />
        <Activity task={walls} doing="Drawing the walls" />
        <Activity task={converted} doing="Drawing" />
        <Activity task={saving} doing="Drawing" />
      </div>
      <div class="controls stack">
        {solved && !answer.problem && <Verdict solved={solved} />}
        <Problem
          message={
            answer.problem && (params.file ? `${file?.name}: ${answer.problem}` : answer.problem)
          }
        />
        <Problem
          message={solved?.problem ?? walls.problem ?? converted.problem ?? saving.problem}
        />
        {isTyped && (
          <div class="stack tight">
            <TextField
              label="The puzzle as text"
              class="code"
              rows={9}
              value={params.text ?? ""}
              onChange={(text) => update({ text, typing: !text })}
            />
            <p class="muted">
              Type <b>#</b> for wall, <b>S</b> for the start and <b>G</b> for the goal, or paste a
              maze from elsewhere.
            </p>
          </div>
        )}
        {rows && <CoilSize rows={rows} />}
        {hasEnds && (
          <div class="stack tight">
            <Choices
              label="Tap the picture to place the"
              value={placing}
              onChange={(end) => setPlacing(end as End)}
              options={[
                { value: "from", label: "Start", picture: <i class="swatch from" /> },
                { value: "to", label: "Goal", picture: <i class="swatch to" /> },
              ]}
            />
            {(params.from || params.to) && (
              <Button onClick={() => step({ from: undefined, to: undefined })}>
                Put the ends back
              </Button>
            )}
          </div>
        )}
        {isPhoto && (
          <Switch
            label="Show what was taken for wall"
            value={showsWalls}
            onChange={(walls) => step({ walls })}
          />
        )}
        <Notes notes={solved?.notes} />
        {solved?.solution && (
          <div class="solution">
            <span class="label">The solution as text</span>
            <Copyable text={solved.solution} />
          </div>
        )}
        {request && solved?.status === "solved" && (
          <Button
            class="primary"
            icon={Download}
            onClick={() =>
              saving.start(async (options) =>
                download("solved.png", await call("solvedPicture", request, options)),
              )
            }
          >
            Save the solution
          </Button>
        )}
        <div>
          {!isPhoto && !rows && (
            <Fold title="If the text was misread">
              <TextField
                label="Wall symbol"
                placeholder="#"
                value={params.wall ?? ""}
                onChange={(wall) => update({ wall })}
              />
            </Fold>
          )}
          {file && (
            <Command text={command(file.name, request?.source.wall, solved)}>
              {!params.file && (
                <Button icon={Download} onClick={() => download(file.name, file.bytes)}>
                  Save {file.name}
                </Button>
              )}
            </Command>
          )}
        </div>
      </div>
    </>
  );
}
