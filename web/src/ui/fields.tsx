// Labelled inputs.

import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

export interface Option {
  value: string;
  label: string;
  picture?: ComponentChildren;
}

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoicesProps extends Field<string> {
  options: Option[];
  /** Tiles have a picture above their label; icons have only the picture. */
  look?: "segments" | "tiles" | "icons";
  hidesLabel?: boolean;
  /** A few words about the value, beside the label. */
  aside?: string;
}

/** One of a few options, all in view. */
export function Choices({ label, value, options, look = "segments", ...rest }: ChoicesProps) {
  const name = useId();
  return (
    <fieldset>
      <legend class={rest.hidesLabel ? "unseen" : "label"}>
        {label}
        {rest.aside && <small>{rest.aside}</small>}
      </legend>
      <div class={`options ${look}`}>
        {options.map((option) => (
          <label key={option.value} title={look === "icons" ? option.label : undefined}>
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              onChange={() => rest.onChange(option.value)}
            />
            {option.picture}
            <span class={look === "icons" ? "unseen" : undefined}>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SeveralProps extends Field<string[]> {
  options: Option[];
  look?: "chips" | "tiles";
}

/** One or more of some options. */
export function Several({ label, value, options, look = "chips", onChange }: SeveralProps) {
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class={`options ${look}`}>
        {options.map((option) => {
          const others = value.filter((one) => one !== option.value);
          const isChosen = others.length < value.length;
          return (
            <label key={option.value}>
              <input
                type="checkbox"
                checked={isChosen}
                onClick={(event) => {
                  if (isChosen && others.length === 0) event.preventDefault();
                  else onChange(isChosen ? others : [...others, option.value]);
                }}
              />
              {option.picture}
              <span>{option.label}</span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends Field<number> {
  min: number;
  max: number;
  step?: number;
  /** The value in words. */
  shown?: string;
}

export function Range({ label, value, shown, onChange, ...limits }: SliderProps) {
  const share = (value - limits.min) / (limits.max - limits.min || 1);
  return (
    <input
      type="range"
      {...limits}
      value={value}
      aria-label={label}
      aria-valuetext={shown}
      style={{ "--share": share }}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Slider(props: SliderProps) {
  return (
    <div class="input">
      <span class="label" aria-hidden="true">
        {props.label}
        <small>{props.shown ?? props.value}</small>
      </span>
      <Range {...props} />
    </div>
  );
}

export function Select({ label, value, options, onChange }: Field<string> & { options: Option[] }) {
  const id = useId();
  // A link or a plan may hold a value that the list does not offer.
  const isListed = options.some((option) => option.value === value);
  return (
    <div class="input">
      <label class="label" for={id}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...options, ...(isListed ? [] : [{ value, label: value }])].map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextProps extends Field<string> {
  placeholder?: string;
  maxLength?: number;
  inputMode?: "numeric";
  /** More than one makes it a box for several lines. */
  rows?: number;
  class?: string;
}

export function TextField({ label, value, onChange, rows, ...rest }: TextProps) {
  const id = useId();
  const shared = {
    ...rest,
    id,
    value,
    dir: "auto" as const,
    autocomplete: "off",
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="input">
      <label class="label" for={id}>
        {label}
      </label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}

interface FoldProps {
  title: ComponentChildren;
  children: ComponentChildren;
}

/** Settings that are tucked away until they are wanted. */
export function Fold({ title, children }: FoldProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title}
        <ChevronDown />
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
