/** The rules of a puzzle, which Play, Solve and Worksheet share. */
import type { Field } from "./controls";

export const TRICKS = [
  "negative",
  "leading-zeros",
  "tailless",
  "hooked-seven",
  "left-one",
  "eleven",
  "append",
  "insert",
  "slide",
  "all",
];

export const ACTIONS: Field[] = [
  { name: "move", kind: "text" },
  { name: "add", kind: "text" },
  { name: "remove", kind: "text" },
];

export const GOALS: Field[] = [
  { name: "largest", kind: "flag" },
  { name: "smallest", kind: "flag" },
];

export const TWISTS: Field[] = [
  { name: "chains", kind: "flag" },
  { name: "recast", kind: "flag" },
  { name: "upside-down", kind: "flag" },
];

export const GLYPH: Field = { name: "glyph", kind: "text", hint: "7=abcf" };

export const RULES: Field[] = [
  { name: "signs", kind: "text", hint: "+-" },
  GLYPH,
  { name: "fixed-equals", kind: "flag" },
  { name: "fixed-signs", kind: "flag" },
  { name: "allow", kind: "set", choices: TRICKS },
];

export const PUZZLE: Field = { name: "puzzle", kind: "text", hint: "6+4=4", isRequired: true };

export const ALL_OF_A_PUZZLE = [PUZZLE, ...ACTIONS, ...GOALS, ...TWISTS, ...RULES];
