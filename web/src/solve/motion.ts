/** An answer as matches in motion. At rest, outlines and arrows still tell what was moved. */
import type { Placed } from "../engine/replies";
import { prefersStillness, svg } from "../ui/dom";
import { angleOf, drawMatch, drawOutline, nearestTurn, transformOf } from "../ui/match";
import { canvasFor } from "../ui/picture";

const PAUSE_MS = 700;
const FLIGHT_MS = 1100;
const LONGEST_SHOW_MS = 5000;

/** Where a match comes from or goes to, if it has no place there. */
function above(at: Placed): Placed {
  return { ...at, y: at.y - 2 };
}

/** A point of the arc from one place to the other, which bows towards the top. */
function along(from: Placed, to: Placed, part: number): { x: number; y: number } {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = (4 * part * (1 - part) * Math.min(0.45, 0.3 * length) * (dx < 0 ? -1 : 1)) / length;
  return { x: from.x + part * dx + bow * dy, y: from.y + part * dy - bow * dx };
}

function arrow(from: Placed, to: Placed): SVGElement {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const end = 1 - Math.min(0.3, 0.2 / (length || 1));
  const points = Array.from({ length: 17 }, (_, step) => along(from, to, (end * step) / 16));
  const [tip, neck] = [along(from, to, end), along(from, to, end - 0.02)];
  const head = svg("path", { d: "M-0.16 -0.1L0 0L-0.16 0.1" });
  head.style.transform = transformOf(
    tip.x,
    tip.y,
    angleOf({ ...to, dx: tip.x - neck.x, dy: tip.y - neck.y }),
  );
  const shaft = svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
  return svg("g", { class: "arrow", visibility: length < 0.3 && "hidden" }, shaft, head);
}

function flight(
  taken: Placed | undefined,
  laid: Placed | undefined,
  from: Placed,
  to: Placed,
): Keyframe[] {
  const end = angleOf(to);
  const start = nearestTurn(end, angleOf(from));
  return Array.from({ length: 13 }, (_, step) => {
    const part = step / 12;
    const { x, y } = along(from, to, part);
    return {
      transform: transformOf(x, y, start + part * (end - start), 1 + part * (1 - part)),
      opacity: Math.min(taken ? 1 : 2 * part, laid ? 1 : 2 * (1 - part)),
    };
  });
}

export class Motion {
  readonly element: SVGSVGElement;
  private readonly flights: { match: SVGElement; frames: Keyframe[] }[] = [];
  private readonly marks = svg("g");

  constructor(places: readonly Placed[], label: string) {
    const having = (role: Placed["role"]): Placed[] => places.filter((at) => at.role === role);
    const [taken, laid] = [having("taken"), having("laid")];
    this.element = canvasFor(places, label, 2.6);
    for (const at of taken) this.element.append(drawOutline(at, "vacated"));
    for (const at of having("kept")) this.element.append(drawMatch(at));
    for (let i = 0; i < Math.max(taken.length, laid.length); i++) this.addMove(taken[i], laid[i]);
    this.element.append(this.marks);
  }

  /** The matches take turns, or overlap where they are many. */
  play(): void {
    if (prefersStillness()) return;
    const turn = Math.min(FLIGHT_MS, LONGEST_SHOW_MS / this.flights.length);
    const timing = { duration: FLIGHT_MS, easing: "ease-in-out", fill: "backwards" } as const;
    for (const running of this.element.getAnimations({ subtree: true })) running.cancel();
    this.flights.forEach(({ match, frames }, index) =>
      match.animate(frames, { ...timing, delay: PAUSE_MS + index * turn }),
    );
    const end = PAUSE_MS + FLIGHT_MS + (this.flights.length - 1) * turn;
    this.marks.animate({ opacity: [0, 1] }, { duration: 400, delay: end, fill: "backwards" });
  }

  private addMove(taken: Placed | undefined, laid: Placed | undefined): void {
    const from = taken ?? (laid && above(laid));
    const to = laid ?? (taken && above(taken));
    if (!from || !to) return;
    const match = drawMatch(to);
    match.style.opacity = laid ? "1" : "0";
    this.element.append(match);
    this.flights.push({ match, frames: flight(taken, laid, from, to) });
    if (laid) this.marks.append(drawOutline(laid, "laid", 0.07));
    if (taken && laid) this.marks.append(arrow(taken, laid));
  }
}
