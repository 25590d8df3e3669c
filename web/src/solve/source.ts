// The puzzle that the user has brought, and the ends that they have placed.

import { type Change, type Params, cleared, step } from "../address";
import type { Position } from "../engine/api";
import { call } from "../engine/call";
import { type NamedFile, SVG, bytesOf } from "../files";

/** An address cannot hold a file, so it holds a number in this list, which lasts until a reload. */
const opened = new Map<string, NamedFile>();
/** Longer text than this is treated as a file. */
const LONGEST_IN_ADDRESS = 6000;

const show = (change: Change) => step({ ...cleared(), ...change });

export function showFile(file: NamedFile) {
  const key = Math.random().toString(36).slice(2, 8);
  opened.set(key, file);
  show({ file: key });
}

export function showText(text: string) {
  if (text.length > LONGEST_IN_ADDRESS) showFile({ name: "maze.txt", bytes: bytesOf(text) });
  else show({ text });
}

export const showCoil = (rows: string[]) => show({ coil: rows.join("-") });
export const showNothing = () => show({});

/** The rows of the Coil board that is being drawn. */
export function coilIn(params: Params): string[] | undefined {
  const rows = params.coil?.split("-");
  const isSound = rows?.every((row) => /^[.X]{1,40}$/.test(row) && row.length === rows[0].length);
  return isSound && rows && rows.length <= 40 ? rows : undefined;
}

export function fileIn(params: Params): NamedFile | undefined {
  const rows = coilIn(params);
  if (rows) {
    const text = `x=${rows[0].length}&y=${rows.length}&board=${rows.join("")}`;
    return { name: "board.coil", bytes: bytesOf(text) };
  }
  if (params.text) return { name: "maze.txt", bytes: bytesOf(params.text) };
  return opened.get(params.file ?? "");
}

export function positionFrom(text?: string): Position | undefined {
  const numbers = text?.split(",").map(Number);
  return numbers?.length === 2 && numbers.every(Number.isFinite)
    ? [numbers[0], numbers[1]]
    : undefined;
}

/** A round maze as a camera might see it: tilted, on tinted paper, and only pixels. */
export async function examplePicture(): Promise<NamedFile> {
  const choice = { recipe: { kind: "maze", shape: "circle", height: 11, seed: 4 } };
  const style = { background: "transparent" };
  const { svg } = await call("preview", { choice, style, showsAnswer: false, files: {} });
  const image = new Image();
  image.src = `data:${SVG},${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(1000, 900);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const light = pen.createLinearGradient(0, 0, 1000, 900);
  light.addColorStop(0, "#fbf7ec");
  light.addColorStop(1, "#ddd3bd");
  pen.fillStyle = light;
  pen.fillRect(0, 0, 1000, 900);
  pen.setTransform(0.98, 0.14, -0.2, 0.9, 500, 450);
  pen.drawImage(image, -430, -430, 860, 860);
  const photo = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  return { name: "example.jpg", bytes: new Uint8Array(await photo.arrayBuffer()) };
}
