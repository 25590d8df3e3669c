import { Circle, Hexagon, Square, Triangle } from "lucide-preact";
import type { Option } from "./fields";

/** The shapes that a maze's cells can have. */
export const SHAPES: Option[] = [
  { value: "square", label: "Squares", picture: <Square /> },
  { value: "circle", label: "Rings", picture: <Circle /> },
  { value: "hex", label: "Hexagons", picture: <Hexagon /> },
  { value: "triangle", label: "Triangles", picture: <Triangle /> },
];

export const LEVEL_NAMES = ["Very easy", "Easy", "Medium", "Hard", "Very hard"];

export const LEVELS: Option[] = ["1", "2", "3", "4", "5"].map((value) => ({ value, label: value }));
