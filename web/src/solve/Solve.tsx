// Solve: bring a puzzle in any form, and see its solution.

import { Camera, FolderOpen, Grid3x3, ImageUp, Sparkles, Type } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Params } from "../address";
import { useTask } from "../engine/hooks";
import { readFile, useDroppedFiles } from "../files";
import { Activity, Notes, Problem } from "../ui/Activity";
import { Button, FileButton } from "../ui/buttons";
import { FIRST_BOARD } from "./CoilEditor";
import { Solution } from "./Solution";
import { examplePicture, fileIn, showCoil, showFile, showText } from "./source";

const FIRST_TEXT = [
  "#S#######",
  "#   #   #",
  "### # # #",
  "#     # #",
  "# ##### #",
  "#   #   #",
  "#####G###",
];

export function Solve({ params }: { params: Params }) {
  const file = useMemo(() => fileIn(params), [params.file, params.text, params.coil]);
  const opening = useTask();
  const open = (chosen: File) => opening.start(async () => showFile(await readFile(chosen)));
  const isDragging = useDroppedFiles(open);
  useEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent) {
      const text = clipboardData?.getData("text/plain");
      const isTyping = (target as Element).closest?.("textarea, input[type=text]");
      if (text && !clipboardData?.files.length && !isTyping) showText(text);
    }
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);

  if (file || params.typing) return <Solution file={file} params={params} onFile={open} />;
  return (
    <div class="stage welcome">
      <div class={`drop card ${isDragging ? "dragging" : ""}`}>
        <ImageUp />
        <h2>Drop a maze here</h2>
        <p class="muted">
          A photo, a scan, a screenshot or a maze file. You can paste one too. It stays on your
          device.
        </p>
        <div class="row">
          <FileButton name="puzzle" class="primary" icon={FolderOpen} onFile={open}>
            Choose a file
          </FileButton>
          <FileButton
            name="photo"
            class="camera"
            icon={Camera}
            accept="image/*"
            usesCamera
            onFile={open}
          >
            Take a photo
          </FileButton>
        </div>
        <Problem message={opening.problem} />
        <Notes notes={params.file ? ["a link cannot hold a file, so choose it again"] : []} />
      </div>
      <div class="buttons tiles">
        <Button
          icon={Sparkles}
          onClick={() => opening.start(async () => showFile(await examplePicture()))}
        >
          Try an example
        </Button>
        <Button icon={Type} onClick={() => showText(FIRST_TEXT.join("\n"))}>
          Type a maze
        </Button>
        <Button icon={Grid3x3} onClick={() => showCoil(FIRST_BOARD)}>
          Draw a Coil board
        </Button>
      </div>
      <Activity task={opening} doing="Opening" />
    </div>
  );
}
