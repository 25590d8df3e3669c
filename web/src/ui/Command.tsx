import { Check, Copy, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./buttons";
import { Fold } from "./fields";

interface CopyProps {
  icon?: LucideIcon;
  text(): string;
  children: ComponentChildren;
}

export function CopyButton({ icon = Copy, text, children }: CopyProps) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 1600);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      // A page that is served without HTTPS has no clipboard.
      prompt("Copy this:", text());
    }
  }

  return (
    <Button icon={isCopied ? Check : icon} onClick={copy}>
      <span aria-live="polite">{isCopied ? "Copied" : children}</span>
    </Button>
  );
}

export function Copyable({ text }: { text: string }) {
  return (
    <div class="copyable">
      <code tabIndex={0}>
        {text.split(/(--[\w-]+)/).map((part, index) => (index % 2 ? <span>{part}</span> : part))}
      </code>
      <CopyButton text={() => text}>Copy</CopyButton>
    </div>
  );
}

/** The command that does what the screen shows. */
export function Command({ text, children }: { text?: string; children?: ComponentChildren }) {
  if (!text) return null;
  return (
    <Fold title="The same as a command">
      <Copyable text={text} />
      {children}
    </Fold>
  );
}
