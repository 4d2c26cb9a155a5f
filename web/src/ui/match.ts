/** How a match looks. Each is one reference to a shared figure, turned and put in its place. */
import type { Placed } from "../engine/replies";
import { svg } from "./dom";

/** Half its length, for digits and for Roman numerals, and how much thicker the second are. */
const SIZES = { short: { half: 0.435, girth: 1.1 }, long: { half: 0.9, girth: 1.6 } };

export function sizeOf({ dx, dy }: Placed): keyof typeof SIZES {
  return Math.hypot(dx, dy) > 0.6 ? "long" : "short";
}

function figure(id: string, half: number, girth: number): SVGElement {
  const side = 0.052 * girth;
  const neck = half - 0.2 * girth;
  const stick = (attributes: Record<string, string | number>): SVGElement =>
    svg("rect", { x: -half, y: -side, width: half + neck + 0.05, height: 2 * side, ...attributes });
  const head = (x: number, y: number, size: number, fill: string): SVGElement =>
    svg("ellipse", {
      cx: half - x * girth,
      cy: y * girth,
      rx: 0.115 * size * girth,
      ry: 0.078 * size * girth,
      fill,
    });
  return svg(
    "g",
    { id },
    stick({ rx: 0.012, fill: "#f4d69b", stroke: "#8a5a26", "stroke-width": 0.012 }),
    stick({ y: 0.35 * side, height: 0.65 * side, fill: "#d7a860" }),
    svg("path", {
      d: `M${-0.8 * half} ${-0.4 * side}H${-0.1 * half}M${-0.3 * half} 0H${0.4 * half}`,
      stroke: "#d9b06c",
      "stroke-width": 0.008,
    }),
    head(0.115, 0, 1, "#b8281a"),
    head(0.113, -0.01, 0.85, "#f4533a"),
    head(0.095, -0.03, 0.32, "#ffd0bd"),
  );
}

export function matchFigures(): SVGElement {
  const figures = Object.entries(SIZES).map(([name, { half, girth }]) =>
    figure(`match-${name}`, half, girth),
  );
  return svg("svg", { class: "unseen", "aria-hidden": "true" }, svg("defs", {}, ...figures));
}

export function angleOf({ dx, dy }: Placed): number {
  return (Math.atan2(dy, dx) * 180) / Math.PI;
}

/** The same direction, reached from `from` by the shorter way round. */
export function nearestTurn(from: number, to: number): number {
  return to + 360 * Math.round((from - to) / 360);
}

export function transformOf(x: number, y: number, angle: number, scale = 1): string {
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
}

export function drawMatch(at: Placed): SVGElement {
  const match = svg("use", { href: `#match-${sizeOf(at)}` });
  match.style.transform = transformOf(at.x, at.y, angleOf(at));
  return match;
}

/** A rounded outline of a match's place. */
export function drawOutline(at: Placed, className: string, swell = 0): SVGElement {
  const half = Math.hypot(at.dx, at.dy) + swell;
  const side = 0.06 * SIZES[sizeOf(at)].girth + swell;
  const box = { x: -half, y: -side, width: 2 * half, height: 2 * side, rx: side };
  const outline = svg("rect", { class: className, ...box });
  outline.style.transform = transformOf(at.x, at.y, angleOf(at));
  return outline;
}

export function hasMatch({ role }: Placed): boolean {
  return role === "kept" || role === "laid";
}
