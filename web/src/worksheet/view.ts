/** Worksheet: the options of the command as a form, beside the pages that they give. */
import { newSeed, omit } from "../address";
import type { Fields, Reply } from "../engine/replies";
import { language, t } from "../texts";
import type { Field } from "../ui/controls";
import { button, h, saveFile } from "../ui/dom";
import { filled, Form, namesOf } from "../ui/form";
import { ACTIONS, GOALS, RULES, TWISTS } from "../ui/fields";
import { Task } from "../ui/runner";
import type { Navigate, View, ViewKind } from "../view";
import { Pages } from "./pages";

const SHEET: Field[] = [
  { name: "title", kind: "text" },
  { name: "paper", kind: "choice", choices: ["a4", "letter"] },
  { name: "sheets", kind: "text", hint: "1" },
];

const RECIPE: Field[] = [
  { name: "count", kind: "text", hint: "20" },
  { name: "level", kind: "text", hint: "1..3" },
  { name: "digits", kind: "text", hint: "1" },
  { name: "max", kind: "text" },
  { name: "seed", kind: "text", isRequired: true },
  { name: "roman", kind: "flag" },
];

const FINE_RECIPE: Field[] = [
  { name: "terms", kind: "text", hint: "2" },
  { name: "matches", kind: "text" },
  { name: "balance", kind: "choice", choices: ["none", "level", "signs"] },
  { name: "all", kind: "flag" },
  { name: "avoid", kind: "lines" },
];

const OWN: Field[] = [
  { name: "puzzles", kind: "lines", hint: "6+4=4\n3-0=5, add 2\n508, largest move 2" },
  ...GOALS,
  ...TWISTS,
];

const TEXTS: Field = { name: "texts", kind: "lines" };

/** The command takes these too, and a sheet always is so. */
const IMPLIED = ["unique", "airtight", "distinct"];

const FIELDS = [...SHEET, ...RECIPE, ...FINE_RECIPE, ...ACTIONS, ...RULES, ...OWN, TEXTS];

/** What chooses new puzzles is kept in the address, but means nothing beside one's own. */
function requestOf(fields: Fields): Fields {
  const needsLanguage = language() !== "en" || "texts" in filled(fields);
  const given = { ...(needsLanguage && { language: language() }), ...filled(fields) };
  return fields.puzzles?.trim()
    ? omit(given, [...namesOf([...RECIPE, ...FINE_RECIPE]), ...IMPLIED])
    : { seed: "", ...given };
}

class WorksheetView implements View {
  readonly element: HTMLElement;
  private readonly form: Form;
  private readonly task: Task;
  private readonly pages = new Pages();
  private readonly pageCount = h("small", { "aria-live": "polite" });
  private readonly singleDigits = h("p", { class: "note" }, t("sheet.single-digits"));
  private readonly recipes: HTMLFieldSetElement[] = [];
  private fields: Fields = {};
  private made: Reply<"worksheet"> | undefined;

  constructor(navigate: Navigate) {
    const form = (this.form = new Form(navigate));
    const shuffle = button(t("sheet.shuffle"), () =>
      navigate({ ...this.fields, seed: newSeed() }, "push"),
    );
    const tools = h(
      "p",
      { class: "buttons tools" },
      button(t("sheet.print"), () => print(), { class: "primary" }),
      this.recipe(shuffle),
      button(t("sheet.list"), () => saveFile("puzzles.txt", this.made?.list ?? "")),
      button("JSON", () => saveFile("puzzles.jsonl", this.made?.records ?? ""), {
        "aria-label": `JSON: ${t("sheet.list")}`,
      }),
      this.pageCount,
    );
    const result = h("div", { class: "printed" }, tools, this.pages.element);
    this.task = new Task("worksheet", [result], (fault) => form.mark(fault));
    const translate = button(t("sheet.texts.save"), () => saveFile("texts.txt", t("sheet-texts")));
    this.element = h(
      "div",
      { class: "worksheet" },
      h("h1", {}, t("sheet.title")),
      h(
        "div",
        { class: "beside narrow" },
        h(
          "section",
          { class: "card" },
          form.group(SHEET),
          this.recipe(form.group(RECIPE), this.singleDigits),
          h("div", { class: "actions" }, form.group(ACTIONS), h("small", {}, t("sheet.actions"))),
          form.folded(t("sheet.choice"), this.recipe(form.group(FINE_RECIPE))),
          form.folded(t("form.rules"), form.group(RULES)),
          form.folded(t("sheet.own"), form.group(OWN)),
          form.folded(t("sheet.texts"), form.group([TEXTS]), translate),
        ),
        h(
          "div",
          { class: "output" },
          this.task.element,
          result,
          h("p", { class: "unprintable" }, t("sheet.unprintable")),
        ),
      ),
    );
  }

  complete(fields: Fields): Fields {
    return { ...fields, seed: fields.seed ?? newSeed() };
  }

  show(fields: Fields, isTyping: boolean): void {
    const request = requestOf(fields);
    this.fields = fields;
    this.form.show(fields);
    this.singleDigits.hidden =
      !(Number(request.max) > 9) || "digits" in request || "roman" in request;
    for (const part of this.recipes) part.disabled = "puzzles" in request;
    void this.task.run(async (ask) => {
      const made = await ask("worksheet", request);
      if (made !== this.made) this.pages.show(made);
      this.made = made;
      this.pageCount.textContent = t("sheet.pages", { total: this.pages.count });
    }, isTyping);
  }

  resize(): void {
    // The pages scale by themselves.
  }

  private recipe(...children: HTMLElement[]): HTMLElement {
    const part = h("fieldset", { role: "none" }, ...children);
    this.recipes.push(part);
    return part;
  }
}

export const WORKSHEET: ViewKind = {
  names: [...namesOf(FIELDS), ...IMPLIED],
  flags: [...namesOf(FIELDS, "flag"), ...IMPLIED],
  create: (navigate) => new WorksheetView(navigate),
};
