/** Words a failure, and points at the mistake in what was typed. */
import type { Fault } from "../engine/replies";
import { hasText, language, t } from "../texts";
import { type Child, h } from "./dom";

/** For these the library's words are about its build, or say too little. */
const REWORDED = new Set(["needs-flint", "no-answer"]);
const CONTEXT = 24;

/** The library speaks of options, where the page has fields. */
function withLabels(message: string): string {
  const labelled = message.replace(/--([a-z-]+)(?: K\b)?/g, (option, name: string) =>
    hasText(`field.${name}`) ? `“${t(`field.${name}`)}”` : option,
  );
  return `${labelled.replace(/^([a-z](?=[a-z])|a(?= ))/, (first) => first.toUpperCase())}.`;
}

/** Where the mistake starts and ends in the text. */
export function spanOf({ offset, line }: Fault, text: string): [number, number] | undefined {
  if (line > 0) {
    const lines = text.split(/(?<=\n)/);
    const start = lines.slice(0, line - 1).join("").length;
    return [start, start + (lines[line - 1] ?? "").trimEnd().length];
  }
  if (offset === null) return undefined;
  const start = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, offset)).length;
  return [start, start + (/^./su.exec(text.slice(start))?.[0].length ?? 0)];
}

function excerpt(text: string, [start, end]: [number, number]): Child {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^.*\n/s, "");
  const after = text.slice(end, end + CONTEXT).replace(/\n.*$/s, "");
  const culprit = text.slice(start, Math.min(end, start + 3 * CONTEXT));
  return h("code", {}, before, h("mark", {}, culprit || " "), after);
}

/** Other languages have one sentence for each reason, and the library's English gives the detail. */
export function describeFault(fault: Fault, text = ""): HTMLElement {
  const detail =
    fault.message && (fault.line > 0 || !REWORDED.has(fault.reason)) && withLabels(fault.message);
  const isEnough = language() === "en" && fault.reason !== "crash";
  const span = spanOf(fault, text);
  return h(
    "p",
    { class: "fault" },
    fault.line > 0 && `${t("fault.line", { line: fault.line })} `,
    detail && isEnough ? detail : t(`reason.${fault.reason}`),
    detail && !isEnough && h("small", { lang: "en" }, detail),
    span && text && excerpt(text, span),
  );
}
