/** The state in the address: "#view?name=value&...". Users keep these; see docs/page.md. */
import type { Fields } from "./engine/replies";

export const LINK_VERSION = "1";

export interface Address {
  view: string;
  fields: Fields;
}

/** The command line takes these any number of times. */
const REPEATABLE = new Set(["glyph", "cost", "allow"]);

/** Browsers refuse very long addresses, so a longer text is kept only in the tab's history. */
export const LONGEST_VALUE = 30_000;

/** People type + in puzzles and numbers, so it stands for a space only in a title. */
function decode(name: string, value: string): string {
  return decodeURIComponent(name === "title" ? value.replaceAll("+", " ") : value);
}

/** It throws a URIError if the link is garbled. */
export function parseAddress(hash: string): Address {
  const [view = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const fields = new Map<string, string>();
  for (const pair of query.join("?").split("&").filter(Boolean)) {
    const [spelt = "", ...parts] = pair.split("=");
    const name = decodeURIComponent(spelt);
    const value = decode(name, parts.join("="));
    const earlier = REPEATABLE.has(name) ? fields.get(name) : undefined;
    fields.set(name, earlier ? `${earlier},${value}` : value);
  }
  return { view: decodeURIComponent(view).toLowerCase(), fields: Object.fromEntries(fields) };
}

/** Half of a surrogate pair cannot be encoded. */
function encode(value: string): string {
  return encodeURIComponent(value.replace(/\p{Surrogate}/gu, "\uFFFD")).replaceAll("%2C", ",");
}

export function formatAddress({ view, fields }: Address): string {
  const pairs = Object.entries({ ...fields, v: LINK_VERSION })
    .filter(([, value]) => value.length <= LONGEST_VALUE)
    .map(([name, value]) => `${name}=${encode(value)}`);
  return `#${view}?${pairs.join("&")}`;
}

export function pick(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
}

export function omit(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

export function newSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}
