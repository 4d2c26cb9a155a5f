/** A still picture of matches, where the library has placed them. */
import type { Placed } from "../engine/replies";
import { svg } from "./dom";
import { drawMatch, hasMatch } from "./match";

/** An empty one, with room for the places. It shrinks to fit, and has at most `unit` rem a unit. */
export function canvasFor(places: readonly Placed[], label: string, unit: number): SVGSVGElement {
  const margin = 0.45;
  const span = (ends: number[], least: number): [start: number, size: number] => {
    const low = ends.reduce((one, other) => Math.min(one, other));
    const high = ends.reduce((one, other) => Math.max(one, other));
    const size = Math.max(high - low, least) + 2 * margin;
    return [(low + high - size) / 2, size];
  };
  const [x, width] = span(
    places.flatMap((at) => [at.x - at.dx, at.x + at.dx]),
    0.6,
  );
  const [y, height] = span(
    places.flatMap((at) => [at.y - at.dy, at.y + at.dy]),
    2,
  );
  const canvas = svg("svg", {
    class: "picture",
    viewBox: `${x} ${y} ${width} ${height}`,
    role: label ? "img" : undefined,
    "aria-label": label || undefined,
    "aria-hidden": label ? undefined : "true",
  });
  canvas.style.setProperty("--width", `${width * unit}rem`);
  return canvas;
}

/** With no label it is left to the text beside it to say what it shows. */
export function drawPicture(places: readonly Placed[], label: string, unit: number): SVGElement {
  if (places.length === 0) return svg("svg", { class: "picture", "aria-hidden": "true" });
  const canvas = canvasFor(places, label, unit);
  for (const at of places) if (hasMatch(at)) canvas.append(drawMatch(at));
  return canvas;
}

/** The width to ask of the library, which wraps lines before a unit has under 20 pixels. */
export function widthFor(element: Element, leastUnit: number): string {
  return String(Math.max(100, Math.round((element.clientWidth * 20) / leastUnit / 20) * 20));
}
