import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

export interface ButtonProps {
  icon?: LucideIcon;
  class?: string;
  /** Unlike a disabled button, one that is unavailable keeps the keyboard's focus. */
  isUnavailable?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Button({ icon: Icon, isUnavailable, onClick, ...rest }: ButtonProps) {
  // An element that is the same as last time is not rendered again, and an icon is most of a button.
  const icon = useMemo(() => Icon && <Icon />, [Icon]);
  return (
    <button
      type="button"
      {...rest}
      aria-disabled={isUnavailable || undefined}
      onClick={() => isUnavailable || onClick()}
    >
      {icon}
      {rest.children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }) {
  return (
    <Button {...rest} class={`icon ${rest.class ?? ""}`} aria-label={label} {...{ title: label }} />
  );
}

interface FileButtonProps extends Omit<ButtonProps, "onClick"> {
  /** Names the hidden input. */
  name: string;
  accept?: string;
  /** Opens a phone's camera. */
  usesCamera?: boolean;
  onFile(file: File): void | Promise<void>;
}

export function FileButton({ name, accept, usesCamera, onFile, ...rest }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const [isReading, setReading] = useState(false);

  function take(file: File) {
    setReading(true);
    void Promise.resolve(onFile(file)).finally(() => setReading(false));
  }

  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        name={name}
        data-busy={isReading || undefined}
        accept={accept}
        capture={usesCamera ? "environment" : undefined}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) take(currentTarget.files[0]);
          // Choosing the same file again should count as a change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
