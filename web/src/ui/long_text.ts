/** A result of any length. Its middle is left out on screen, and it is copied and saved whole. */
import { t } from "../texts";
import { button, h, saveFile } from "./dom";

const END_CHARACTERS = 150;
const END_LINES = 15;

function shortLine(line: string): string {
  return line.length > 3 * END_CHARACTERS
    ? `${line.slice(0, END_CHARACTERS)} … ${line.slice(-END_CHARACTERS)}`
    : line;
}

export function shorten(text: string): string {
  const lines = text.trimEnd().split("\n");
  if (lines.length > 3 * END_LINES) lines.splice(END_LINES, lines.length - 2 * END_LINES, "…");
  return lines.map(shortLine).join("\n");
}

export function keepingButtons(text: string, fileName: string): HTMLElement {
  const copy = button(t("result.copy"), () => {
    // Outside a secure context there is no clipboard, and that is a refusal too.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => (copy.textContent = t("result.copied")),
        () => (copy.textContent = t("result.not-copied")),
      );
  });
  return h(
    "p",
    { class: "buttons" },
    shorten(text) !== text.trimEnd() && h("small", {}, t("result.shortened")),
    copy,
    button(t("result.save"), () => saveFile(fileName, text)),
  );
}

export function linesOf(text: string, label: string): HTMLElement {
  return h("pre", { tabindex: 0, role: "group", "aria-label": label }, shorten(text));
}
