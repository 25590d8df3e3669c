// The settings that only a class set or a book has.

import { Route, Type } from "lucide-preact";
import { FileButton } from "../ui/buttons";
import { Choices, Fold, Select, Several, Slider, Switch, TextField } from "../ui/fields";
import { LEVELS, LEVEL_NAMES, SHAPES } from "../ui/shapes";
import { attach } from "./attachments";
import { Flag, PaperSelect, shapeChange } from "./Look";
import { useCatalogue } from "./catalogue";
import type { Form, Key } from "./settings";

function Words({ form, name, label }: { form: Form; name: Key; label: string }) {
  return (
    <TextField
      label={label}
      value={form.text(name)}
      onChange={(words) => form.set({ [name]: words })}
    />
  );
}

export function ClassFields({ form }: { form: Form }) {
  return (
    <>
      <Choices
        label="Shape"
        look="tiles"
        value={form.text("shape") || "square"}
        options={SHAPES}
        onChange={(shape) => form.set(shapeChange(shape))}
      />
      <Choices
        label="Level"
        aside={LEVEL_NAMES[Number(form.values.level) - 1]}
        value={form.text("level")}
        options={LEVELS}
        onChange={(level) => form.set({ level: Number(level), puzzle: undefined })}
      />
    </>
  );
}

export function BookFields({ form }: { form: Form }) {
  const [first, last = first] = (form.text("level") || "1-5").split("-").map(Number);
  const setLevels = (from: number, to: number) =>
    form.set({ level: `${from}-${to}`, puzzle: undefined });
  const levels = LEVELS.map(({ value }, index) => ({
    value,
    label: `${value} · ${LEVEL_NAMES[index]}`,
  }));
  const chapters = (form.values as { chapter?: unknown[] }).chapter?.length;
  return (
    <>
      <Words form={form} name="title" label="Title" />
      {chapters ? (
        <p class="notice">The plan's own chapters decide the shapes and the number of puzzles.</p>
      ) : (
        <>
          <Several
            label="A chapter each of"
            look="tiles"
            value={(form.text("shape") || "square").split(",")}
            options={[...SHAPES, { value: "coil", label: "Coil", picture: <Route /> }]}
            onChange={(shapes) => form.set(shapeChange(shapes.join()))}
          />
          <Slider
            label="Puzzles"
            min={1}
            max={200}
            value={Number(form.values.count ?? 12)}
            onChange={(count) => form.set({ count, puzzle: undefined })}
          />
          <div class="pair">
            <Select
              label="From level"
              value={String(first)}
              options={levels}
              onChange={(from) => setLevels(+from, Math.max(+from, last))}
            />
            <Select
              label="To level"
              value={String(last)}
              options={levels}
              onChange={(to) => setLevels(Math.min(+to, first), +to)}
            />
          </div>
        </>
      )}
    </>
  );
}

export function PageSettings({ form, isClassSet }: { form: Form; isClassSet: boolean }) {
  const languages = useCatalogue()?.languages ?? [];
  const fonts = Array.isArray(form.values.font) ? form.values.font : [];
  return (
    <Fold title="Pages and wording">
      <div class="pair">
        <PaperSelect form={form} />
        <Select
          label="Language"
          value={form.text("language") || "en"}
          options={languages.map(({ code, name }) => ({ value: code, label: name }))}
          onChange={(language) => form.set({ language })}
        />
      </div>
      <Choices
        label="On each page"
        value={form.text("per_page") || "1"}
        options={["1", "2", "4", "6"].map((value) => ({ value, label: value }))}
        onChange={(count) => form.set({ per_page: Number(count) })}
      />
      <Select
        label="Narrowest path"
        value={form.text("min_corridor") || "4mm"}
        options={[2, 3, 4, 6, 8].map((width) => ({ value: `${width}mm`, label: `${width} mm` }))}
        onChange={(min_corridor) => form.set({ min_corridor })}
      />
      {isClassSet ? (
        <Words form={form} name="title" label="Title" />
      ) : (
        <>
          <Words form={form} name="subtitle" label="Subtitle" />
          <Words form={form} name="author" label="Author" />
        </>
      )}
      <Words form={form} name="instructions" label="Instructions" />
      <Flag form={form} name="landscape" label="Landscape" />
      <Flag form={form} name="no_answers" label="Answers" inverted />
      <Flag form={form} name="no_recipes" label="Each puzzle's command" inverted />
      {!isClassSet && (
        <>
          <Flag form={form} name="no_cover" label="Title page" inverted />
          <Flag form={form} name="contents" label="Table of contents" />
          <Switch
            label="Keep to Amazon KDP's rules"
            value={!!form.values.print}
            onChange={(isOn) => form.set({ print: isOn && "kdp" })}
          />
        </>
      )}
      <FileButton
        name="font"
        icon={Type}
        accept=".ttf,.otf,.ttc"
        onFile={async (file) => form.set({ font: [...new Set([...fonts, await attach(file)])] })}
      >
        Add a font
      </FileButton>
      <p class="muted">
        {fonts.length > 0
          ? fonts.join(", ")
          : "Latin, Greek, Cyrillic, Arabic and Hebrew letters are built in. Other scripts need a font."}
      </p>
    </Fold>
  );
}
