/** What Play says: the names of places, for screen readers and hints, and why a try fails. */
import type { Reply, Spot } from "../engine/replies";
import { labelOf, listOf, t, typeset } from "../texts";

export function symbolName({ kind, position, shows }: Spot): string {
  if (kind === "box") return t("spot.box");
  if (kind === "gap") return t("spot.gap", { position: position + 1 });
  const reading = shows === "?" || shows === "" ? t("spot.nothing") : typeset(shows).trim();
  return t("spot.symbol", { position: position + 1, shows: reading });
}

/** In a Roman cell, four slots have the letters of a digit's but other shapes. */
export function placeName(spot: Spot): string {
  const isRoman = spot.kind === "roman" || spot.starts !== "";
  const slot = isRoman && "bf".includes(spot.slot) ? `roman.${spot.slot}` : spot.slot;
  return spot.kind === "box" ? symbolName(spot) : `${symbolName(spot)}, ${t(`slot.${slot}`)}`;
}

export function whyNot({ grading, layout, goal }: Reply<"play">): string {
  return t(`miss.${grading.objection}${grading.objection === "not-best" ? `.${goal}` : ""}`, {
    reading: typeset(layout.reading),
    sign: typeset(grading.sign),
    options: listOf(grading.options.map((name) => t("quoted", { words: labelOf(name) }))),
  });
}
