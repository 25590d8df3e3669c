// Files on their way in and out.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Bytes } from "./engine/api";

export interface NamedFile {
  name: string;
  bytes: Bytes;
}

export const SVG = "image/svg+xml";

export const bytesOf = (text: string): Bytes => new TextEncoder().encode(text);

export async function readFile(file: File): Promise<NamedFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export function download(name: string, content: BlobPart) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** An address for some content, which lasts as long as the component shows it. */
export function useObjectUrl(content: BlobPart | undefined, type: string): string | undefined {
  const url = useMemo(
    () => content && URL.createObjectURL(new Blob([content], { type })),
    [content, type],
  );
  // The picture may still be loading when the next one replaces it.
  useEffect(() => () => void (url && setTimeout(() => URL.revokeObjectURL(url), 10_000)), [url]);
  return url;
}

/** Takes files that are dropped or pasted anywhere on the page. Says whether one is being dragged. */
export function useDroppedFiles(onFile: (file: File) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const take = (event: Event, data: DataTransfer | null) => {
      setDragging(false);
      if (!data?.files[0]) return;
      event.preventDefault();
      latest.current(data.files[0]);
    };
    const hover = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    };
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => controller.abort();
  }, []);
  return isDragging;
}
