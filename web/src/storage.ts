/**
 * What the page remembers between visits. It is a stored format; see docs/page.md. If the browser's
 * storage is blocked or damaged, the page goes on with what it has in memory.
 */
import { type Address, formatAddress, parseAddress } from "./address";

const KEY = "matchstick";
const VERSION = 1;

export type Medal = "alone" | "helped";

export interface Saved {
  solved: Record<string, Medal>;
  /** The address of the last puzzle in play. */
  playing: string;
  language: string;
  theme: string;
}

let saved: Saved = { solved: {}, playing: "", language: "", theme: "" };

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function readStored(): Record<string, unknown> {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return isRecord(stored) ? stored : {};
  } catch {
    return {};
  }
}

/** Takes all that is sound. Another tab may have solved puzzles since the last look. */
function merge(stored: Record<string, unknown>): void {
  for (const [name, medal] of Object.entries(isRecord(stored.solved) ? stored.solved : {}))
    if (medal === "alone" || medal === "helped") award(name, medal);
  for (const name of ["playing", "language", "theme"] as const) {
    const value = stored[name];
    if (!saved[name] && typeof value === "string") saved[name] = value;
  }
}

function award(puzzle: string, medal: Medal): void {
  if (saved.solved[puzzle] !== "alone") saved.solved[puzzle] = medal;
}

export function recall(): Readonly<Saved> {
  return saved;
}

export function remember(changes: Partial<Omit<Saved, "solved">>): void {
  const stored = readStored();
  merge(stored);
  saved = { ...saved, ...changes };
  // What a later release wrote is not this one's to replace.
  if (typeof stored.version === "number" && stored.version > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...saved }));
  } catch {
    // It lasts until the page is closed.
  }
}

export function rememberSolved(puzzle: string, medal: Medal): void {
  award(puzzle, medal);
  remember({});
}

/** Where each view was left, which only this tab remembers. */
export function recallViews(): Address[] {
  try {
    return (sessionStorage.getItem(KEY)?.split(" ") ?? []).map(parseAddress);
  } catch {
    return [];
  }
}

export function rememberViews(addresses: Address[]): void {
  try {
    sessionStorage.setItem(KEY, addresses.map(formatAddress).join(" "));
  } catch {
    // They last until the page is reloaded.
  }
}

merge(readStored());
