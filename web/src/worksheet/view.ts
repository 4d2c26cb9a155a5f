/** Worksheet: the options of the command as a form, beside the pages that they give. */
import { newSeed, omit } from "../address";
import type { Fields, Reply } from "../engine/replies";
import { language, t } from "../texts";
import { button, h, saveFile } from "../ui/dom";
import { filled, Form } from "../ui/form";
import { ACTIONS, namesIn } from "../ui/fields";
import { Runner } from "../ui/runner";
import type { Navigate, View, ViewKind } from "../view";
import { Pages } from "./pages";

/** The options of the recipe that stand outside its fold. */
const MAIN_RECIPE = ["count", "level", "digits", "max", "seed", "roman"];

/** A link may name these, as the command may, but every sheet has them anyway. */
const IMPLIED = ["unique", "airtight", "distinct"];

/** What chooses new puzzles is kept in the address, but means nothing beside one's own. */
function requestOf(fields: Fields): Fields {
  const needsLanguage = language() !== "en" || "texts" in filled(fields);
  const given = { ...(needsLanguage && { language: language() }), ...filled(fields) };
  return fields.puzzles?.trim() ? omit(given, namesIn("recipe")) : { seed: "", ...given };
}

class WorksheetView implements View {
  readonly element: HTMLElement;
  private readonly form: Form;
  private readonly runner: Runner;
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
    this.runner = new Runner("worksheet", [result], (fault) => form.mark(fault));
    const translate = button(t("sheet.texts.save"), () => saveFile("texts.txt", t("sheet-texts")));
    const furtherRecipe = namesIn("recipe", [...MAIN_RECIPE, ...IMPLIED]);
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
          form.group(namesIn("sheet", ["language", "texts"])),
          this.recipe(form.group(MAIN_RECIPE), this.singleDigits),
          h("div", { class: "actions" }, form.group(ACTIONS), h("small", {}, t("sheet.actions"))),
          form.folded(t("sheet.choice"), this.recipe(form.group(furtherRecipe))),
          form.folded(t("form.rules"), form.group(namesIn("puzzle", ACTIONS))),
          form.folded(t("sheet.own"), form.group(["puzzles", ...namesIn("twists")])),
          form.folded(t("sheet.texts"), form.group(["texts"]), translate),
        ),
        h(
          "div",
          { class: "output" },
          this.runner.element,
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
    void this.runner.run(async (ask) => {
      const made = await ask("worksheet", request);
      if (made !== this.made) this.pages.show(made);
      this.made = made;
      this.pageCount.textContent = t("sheet.pages", { total: this.pages.count });
    }, isTyping);
  }

  private recipe(...children: HTMLElement[]): HTMLElement {
    const part = h("fieldset", { role: "none" }, ...children);
    this.recipes.push(part);
    return part;
  }
}

export const WORKSHEET: ViewKind = {
  names: () => [
    "puzzles",
    ...(["sheet", "recipe", "puzzle", "twists"] as const).flatMap((topic) => namesIn(topic)),
  ],
  create: (navigate) => new WorksheetView(navigate),
};
