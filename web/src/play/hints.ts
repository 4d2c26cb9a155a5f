/** A hint tells a little more each time: the symbol, then the match, and then where it goes. */
import type { Advice, Spot } from "../engine/replies";
import { t } from "../texts";
import { hasMatch } from "../ui/match";
import type { Board } from "./board";
import { placeName, symbolName } from "./words";

export type HintStep = "symbol" | "match" | "target" | "place" | "move";

/** Where the box gives or takes the match, that end of the move is no secret. */
export function hintSteps({ from, to, goesBack }: Advice): HintStep[] {
  if (goesBack || to === "box") return [...(goesBack ? [] : ["symbol" as const]), "match", "move"];
  return from === "box" ? ["target", "place", "move"] : ["symbol", "match", "place", "move"];
}

/** Marks the step on the board, and returns its sentence. The places to lay need a match in hand. */
export function showHint(board: Board, advice: Advice, step: HintStep): string {
  const isAboutMatch = step === "symbol" || step === "match";
  const spot = board.spots.find(
    (one) =>
      one.isOpen &&
      hasMatch(one) === isAboutMatch &&
      one.name === (isAboutMatch ? advice.from : advice.to),
  );
  if (!spot) return "";
  const isBeside = (other: Spot): boolean =>
    other.kind === spot.kind && other.position === spot.position;
  const isWide = step === "symbol" || step === "target";
  board.hint(isWide ? board.spots.filter(isBeside) : [spot], isWide);
  return t(advice.goesBack ? "hint.back" : `hint.${step}`, {
    place: isWide ? symbolName(spot) : placeName(spot),
  });
}
