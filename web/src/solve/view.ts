/** Solve: any typed puzzle, under any rules. */
import { formatAddress, omit, pick } from "../address";
import type { Fields } from "../engine/replies";
import { t, typeset } from "../texts";
import { button, h, saveFile } from "../ui/dom";
import { filled, Form, namesOf } from "../ui/form";
import { widthFor } from "../ui/picture";
import {
  ACTIONS,
  ALL_OF_A_PUZZLE,
  GOALS,
  PUZZLE,
  RULES,
  TRICKS,
  TWISTS,
} from "../ui/fields";
import { Task } from "../ui/runner";
import type { Navigate, View, ViewKind } from "../view";
import { Answers, PAGE_SIZE } from "./answers";

const EXAMPLES: (Fields & { puzzle: string })[] = [
  { puzzle: "9+9=2" },
  { puzzle: "XI+I=X" },
  { puzzle: "3-0=5", add: "2" },
  { puzzle: "508", move: "2", largest: "1" },
];

class SolveView implements View {
  readonly element: HTMLElement;
  private readonly form: Form;
  private readonly task: Task;
  private readonly answers = new Answers({
    turnTo: (skip) => this.navigate({ ...this.fields, skip }, "push"),
    allow: (options) => this.allow(options),
    saveAll: () => {
      let isSaved = false; // a resize runs the last work again
      void this.task.run(async (ask) => {
        if (!isSaved) saveFile("answers.txt", (await ask("answers", this.puzzle())).output);
        isSaved = true;
      });
    },
  });
  private fields: Fields = {};

  constructor(private readonly navigate: Navigate) {
    const form = (this.form = new Form(navigate, ["skip"]));
    this.task = new Task("solve", [this.answers.element], (fault) => form.mark(fault));
    const examples = EXAMPLES.map((one) =>
      button(typeset(one.puzzle), () => navigate(one, "push")),
    );
    this.element = h(
      "div",
      { class: "solve" },
      h("h1", {}, t("solve.title")),
      h(
        "div",
        { class: "beside narrow" },
        h(
          "section",
          { class: "card" },
          form.group([PUZZLE]),
          h("p", { class: "examples" }, t("form.try"), ...examples),
          h("div", { class: "actions" }, form.group(ACTIONS), h("small", {}, t("solve.actions"))),
          form.group(GOALS),
          form.folded(t("form.rules"), form.group([...RULES, ...TWISTS])),
        ),
        h("div", {}, this.task.element, this.answers.element),
      ),
    );
  }

  complete(fields: Fields): Fields {
    return { puzzle: "6+4=4", ...fields };
  }

  show(fields: Fields, isTyping: boolean): void {
    this.fields = fields;
    this.form.show(fields);
    const puzzle = this.puzzle();
    const page = { ...pick(filled(fields), ["skip"]), limit: String(PAGE_SIZE) };
    const play = formatAddress({
      view: "play",
      fields: { ...puzzle, ...pick(fields, ["language"]) },
    });
    void this.task.run(async (ask) => {
      const width = widthFor(this.answers.element, 19);
      const solved = await ask("solve", { ...puzzle, ...page, width });
      this.answers.show(solved, play, Object.keys(pick(puzzle, namesOf(GOALS)))[0]);
      this.task.showResults();
      this.answers.offer(await ask("options", puzzle), solved.total > 0);
    }, isTyping);
  }

  resize(): void {
    this.task.rerun();
  }

  private puzzle(): Fields {
    return pick(filled(this.fields), namesOf(ALL_OF_A_PUZZLE));
  }

  private allow(options: string[]): void {
    const tricks = [this.fields.allow ?? "", ...options.filter((name) => TRICKS.includes(name))];
    const twists = options
      .filter((name) => !TRICKS.includes(name))
      .map((name) => [name, "1"] as const);
    const changes = filled({
      allow: tricks.filter(Boolean).join(","),
      ...Object.fromEntries(twists),
    });
    this.navigate({ ...omit(this.fields, ["skip"]), ...changes }, "push");
  }
}

export const SOLVE: ViewKind = {
  names: [...namesOf(ALL_OF_A_PUZZLE), "skip"],
  flags: namesOf(ALL_OF_A_PUZZLE, "flag"),
  create: (navigate) => new SolveView(navigate),
};
