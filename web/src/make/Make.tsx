// Make: one maze, a class set or a book, from the same settings.

import { type Params, step } from "../address";
import { Choices } from "../ui/fields";
import { OneMaze } from "./OneMaze";
import { Pages } from "./Pages";
import { formOf, modeIn } from "./settings";

export function Make({ params }: { params: Params }) {
  const mode = modeIn(params);
  const form = formOf(params);

  /** Keeps the look, and drops what only one mode has a use for. */
  function changeMode(next: string) {
    const ownKeys = ["plan", "puzzle", "count", "page", "width", "height", "answer"];
    step({
      ...Object.fromEntries(ownKeys.map((key) => [key, undefined])),
      as: next !== "maze" && next,
      shape: params.shape?.split(",").find((shape) => shape !== "coil"),
      level: mode !== "book" && next !== "book" && params.level,
    });
  }

  return (
    <>
      <div class="tabs">
        <Choices
          label="What to make"
          hidesLabel
          value={mode}
          onChange={changeMode}
          options={[
            { value: "maze", label: "One maze" },
            { value: "class", label: "Class set" },
            { value: "book", label: "Book" },
          ]}
        />
      </div>
      {mode === "maze" ? (
        <OneMaze params={params} form={form} />
      ) : (
        <Pages key={mode} params={params} form={form} isClassSet={mode === "class"} />
      )}
    </>
  );
}
