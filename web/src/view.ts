/** What the router asks of each of the four views. */
import type { Fields } from "./engine/replies";

/** A run of changes with one name, such as the keys typed in one field, is one step for Back. */
export type Navigate = (fields: Fields, step: "push" | "replace" | { run: string }) => void;

export interface View {
  readonly element: HTMLElement;
  /** Fills in what a link leaves out. */
  complete(fields: Fields): Fields;
  show(fields: Fields, isTyping: boolean): void;
  /** The window has another width. */
  resize?(): void;
}

export interface ViewKind {
  /** What its links may name. */
  names(): string[];
  create(navigate: Navigate): View;
}
