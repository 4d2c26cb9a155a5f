/** Words a failure in the page's language, and points at the mistake in what was typed. */
import type { Fault } from "../engine/replies";
import { hasText, labelOf, t } from "../texts";
import { type Child, h } from "./dom";

const CONTEXT = 24;

/** The blanks are those of locales/errors, whose English has no capitals or full stops. */
function sentence(key: string, values: readonly string[]): string {
  return t(hasText(`error.${key}`) ? `error.${key}` : "error.other")
    .replace(/^(?!n )[a-z]/, (first) => first.toUpperCase())
    .replace(/[^.?。？]$/, "$&.")
    .replace(/\{(--)?([\w-]+)\}/g, (_, isOption: string | undefined, blank: string) => {
      const value = values[Number(blank) - 1] ?? blank;
      return isOption ? t("quoted", { words: labelOf(value) }) : value;
    });
}

/** Where the mistake starts and ends in the text. */
function spanOf({ offset, line }: Fault, text: string): [number, number] | undefined {
  if (offset !== null) {
    const start = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, offset)).length;
    return [start, start + (/^./su.exec(text.slice(start))?.[0].length ?? 0)];
  }
  if (line === 0) return undefined;
  const lines = text.split(/(?<=\n)/);
  const start = lines.slice(0, line - 1).join("").length;
  return [start, start + (lines[line - 1] ?? "").trimEnd().length];
}

function excerpt(text: string, [start, end]: [number, number]): Child {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^.*\n/s, "");
  const after = text.slice(end, end + CONTEXT).replace(/\n.*$/s, "");
  const culprit = text.slice(start, Math.min(end, start + 3 * CONTEXT));
  return h("code", {}, before, h("mark", {}, culprit || " "), after);
}

export function describeFault(fault: Fault, text = ""): HTMLElement {
  const span = spanOf(fault, text);
  return h(
    "p",
    { class: "fault" },
    fault.line > 0 && `${t("fault.line", { line: fault.line })} `,
    sentence(fault.key, fault.values),
    fault.note !== null && h("small", {}, sentence(fault.note, fault.values)),
    span && text && excerpt(text, span),
  );
}
