// The settings that one maze, a class set and a book all have.

import { Ban, ImageUp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Icon } from "../engine/api";
import { SVG } from "../files";
import { FileButton } from "../ui/buttons";
import { Choices, Fold, type Option, Select, Slider, Switch, TextField } from "../ui/fields";
import { labelOf } from "../words";
import { attach } from "./attachments";
import { useCatalogue, useOutlines } from "./catalogue";
import type { Form, Key, Values } from "./settings";

const PICTURE_FILES = "image/png,image/jpeg,image/svg+xml";

const FLOORS = [
  { value: "", label: "The look's own", picture: <Ban /> },
  { value: "#ffffff", label: "White" },
  { value: "#dcfce7", label: "Grass" },
  { value: "#dbeafe", label: "Sky" },
  { value: "#fce7f3", label: "Rose" },
  { value: "#ede9fe", label: "Lilac" },
];

/** A new shape, without the settings that may not suit it. */
export const shapeChange = (shape: string): Values => ({
  shape,
  ...(shape !== "square" && { weave: undefined, algorithm: undefined }),
  width: undefined,
  height: undefined,
  puzzle: undefined,
});

function Thumbnail({ svg }: { svg: string }) {
  const url = useMemo(() => `data:${SVG},${encodeURIComponent(svg)}`, [svg]);
  return <img class="thumbnail" alt="" src={url} />;
}

const thumbnail = (icon?: Icon) => icon && <Thumbnail svg={icon.svg} />;

const optionsOf = (icons: Icon[] = []): Option[] =>
  icons.map((icon) => ({ value: icon.name, label: labelOf(icon.name), picture: thumbnail(icon) }));

const NONE: Option = { value: "", label: "None", picture: <Ban /> };

/** The heading of a fold, with what is chosen inside it. */
function Heading({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <>
      {title}
      <span class="chosen">{children}</span>
    </>
  );
}

function Outlines(props: { value: string; onChange(outline: string): void }) {
  const outlines = useOutlines();
  if (!outlines) return <span data-busy />;
  return (
    <Choices
      {...props}
      label="Outline"
      hidesLabel
      look="icons"
      options={[NONE, ...optionsOf(outlines)]}
    />
  );
}

export function Look({ form, children }: { form: Form; children: ComponentChildren }) {
  const catalogue = useCatalogue();
  const [end, setEnd] = useState<"start_picture" | "goal_picture">("start_picture");
  const chosen = (icons: Icon[] | undefined, key: Key) =>
    thumbnail(icons?.find((icon) => icon.name === form.text(key))) ?? form.text(key);
  const setOutline = (change: Values) =>
    form.set({
      outline: "",
      mask_text: "",
      mask: "",
      width: undefined,
      height: undefined,
      ...change,
    });

  return (
    <>
      <Choices
        label="Look"
        look="tiles"
        value={form.text("corridors") || "plain"}
        options={optionsOf(catalogue?.looks)}
        onChange={(corridors) => form.set({ corridors })}
      />
      <div data-busy={!catalogue || undefined}>
        <Fold
          title={
            <Heading title="Outline or word">
              {labelOf(form.text("outline")) || form.text("mask_text") || form.text("mask")}
            </Heading>
          }
        >
          <Outlines
            value={form.text("outline") || form.text("mask_text") || form.text("mask")}
            onChange={(outline) => setOutline({ outline })}
          />
          <TextField
            label="Word"
            placeholder="A name, such as EMMA"
            maxLength={20}
            value={form.text("mask_text")}
            onChange={(mask_text) => setOutline({ mask_text })}
          />
          <FileButton
            name="outline"
            icon={ImageUp}
            accept={PICTURE_FILES}
            onFile={async (file) => setOutline({ mask: await attach(file) })}
          >
            Use my own outline
          </FileButton>
        </Fold>
        <Fold
          title={
            <Heading title="Pictures at the ends">
              {chosen(catalogue?.pictures, "start_picture")}
              {chosen(catalogue?.pictures, "goal_picture")}
            </Heading>
          }
        >
          <Choices
            label="Which end"
            hidesLabel
            value={end}
            onChange={(key) => setEnd(key as typeof end)}
            options={[
              { value: "start_picture", label: "Start" },
              { value: "goal_picture", label: "Goal" },
            ]}
          />
          <Choices
            label="Picture"
            hidesLabel
            look="icons"
            value={form.text(end)}
            options={[NONE, ...optionsOf(catalogue?.pictures)]}
            onChange={(name) => form.set({ [end]: name })}
          />
          <FileButton
            name="picture"
            icon={ImageUp}
            accept={PICTURE_FILES}
            onFile={async (file) => form.set({ [end]: await attach(file) })}
          >
            Use my own picture
          </FileButton>
        </Fold>
        {children}
      </div>
    </>
  );
}

/** A switch for a setting. One that is `inverted` is on while the setting is not. */
export function Flag({
  form,
  name,
  label,
  inverted = false,
}: {
  form: Form;
  name: Key;
  label: string;
  inverted?: boolean;
}) {
  return (
    <Switch
      label={label}
      value={!!form.values[name] !== inverted}
      onChange={(isOn) => form.set({ [name]: isOn !== inverted })}
    />
  );
}

export function PaperSelect({ form }: { form: Form }) {
  return (
    <Select
      label="Paper"
      value={form.text("paper") || "a4"}
      onChange={(paper) => form.set({ paper })}
      options={[
        { value: "a4", label: "A4" },
        { value: "letter", label: "US Letter" },
        { value: "a5", label: "A5" },
        { value: "6x9in", label: "6 × 9 in" },
        { value: "8x10in", label: "8 × 10 in" },
      ]}
    />
  );
}

export function MoreSettings({ form, children }: { form: Form; children?: ComponentChildren }) {
  const shapes = (form.text("shape") || "square").split(",");
  const algorithms = useCatalogue()?.algorithms.filter((algorithm) =>
    shapes.every((shape) => shape === "coil" || algorithm.shapes.includes(shape)),
  );
  const share = (label: string, key: Key) => {
    const value = Number(form.values[key] ?? 0);
    return (
      <Slider
        label={label}
        min={0}
        max={1}
        step={0.1}
        value={value}
        shown={value ? `${Math.round(value * 100)}%` : "None"}
        onChange={(share) => form.set({ [key]: share || undefined })}
      />
    );
  };
  return (
    <Fold title="More settings">
      <Choices
        label="Colour of the paths"
        look="icons"
        value={form.text("floor_colour")}
        onChange={(floor_colour) => form.set({ floor_colour })}
        options={FLOORS.map((floor) => ({
          picture: <i class="thumbnail" style={{ background: floor.value }} />,
          ...floor,
        }))}
      />
      {shapes.join() === "square" && share("Bridges", "weave")}
      {share("Loops", "braid")}
      <Flag form={form} name="marks" label="Arrow and finish flag" />
      <Flag form={form} name="bold_outline" label="Bold outer wall" />
      <Flag form={form} name="black_ink" label="Black ink only" />
      {children}
      <Select
        label="Passages"
        value={form.text("algorithm")}
        onChange={(algorithm) => form.set({ algorithm })}
        options={[
          { value: "", label: "Long and winding" },
          ...(algorithms ?? []).map(({ name }) => ({ value: name, label: labelOf(name) })),
        ]}
      />
      <TextField
        label="Number or name, to get the same again"
        value={form.text("seed")}
        onChange={(seed) => form.set({ seed })}
      />
    </Fold>
  );
}
