/** Play: the address holds the puzzle and its moves, and the library says what they come to. */
import { formatAddress, omit, parseAddress, pick } from "../address";
import type { Fields, Reply, Spot } from "../engine/replies";
import { recall, remember, rememberSolved } from "../storage";
import { language, t, typeset } from "../texts";
import { button, enable, fill, h } from "../ui/dom";
import { describeFault } from "../ui/fault";
import { filled } from "../ui/form";
import { puzzleAndTask } from "../ui/fields";
import { Runner } from "../ui/runner";
import type { Navigate, View, ViewKind } from "../view";
import { Board } from "./board";
import { Chooser } from "./chooser";
import { firstUnsolved, nextPuzzle, progressName, requestFor, today } from "./course";
import { type Hands, inTurn } from "./hands";
import { hintSteps, showHint } from "./hints";
import { Keyboard } from "./keyboard";
import { Panel } from "./panel";
import { listenToPointer } from "./pointer";
import { whyNot } from "./words";

/** Pixels for each cell of a line, below which a finger could not tell the places apart. */
const LEAST_CELL_WIDTH = 52;

function linkNames(): string[] {
  return [...puzzleAndTask(), "level", "number", "day", "moves", "helped"];
}

function lastPlayed(): Fields {
  try {
    const fields = pick(parseAddress(recall().playing).fields, linkNames());
    if (Object.keys(fields).length > 0 && (fields.day ?? today()) === today()) return fields;
  } catch {
    // The saved address is garbled.
  }
  return firstUnsolved("1");
}

class PlayView implements View, Hands {
  readonly element: HTMLElement;
  private readonly board = new Board();
  private readonly keyboard = new Keyboard(this.board, this);
  private readonly panel = new Panel();
  private readonly chooser = new Chooser();
  private readonly undo = button(t("play.undo"), () =>
    inTurn(() => this.setMoves(this.moves.slice(0, -1))),
  );
  private readonly restart = button(t("play.restart"), () => inTurn(() => this.setMoves([])));
  private readonly hint = button(t("play.hint"), () => inTurn(() => this.giveHint()));
  private readonly check = button(t("play.check"), () => inTurn(() => this.update({ check: "1" })));
  private readonly next = button(t("play.skip"), () => this.goOn(), {
    class: "steady",
    "data-one": t("play.skip"),
    "data-other": t("play.next"),
  });
  private readonly table = h("div", { class: "table stage" }, this.board.element);
  private readonly runner: Runner;

  private fields: Fields = {};
  /** What the saved progress gave. If that is damaged, the game starts afresh. */
  private resumed: Fields | undefined;
  private played: Reply<"play"> | undefined;
  private hand: string | undefined;
  private hintsGiven = 0;
  /** The puzzle that the board has, and the latest update. */
  private posed = "";
  private updated = Promise.resolve();

  constructor(private readonly navigate: Navigate) {
    const { panel, chooser } = this;
    const tools = h(
      "p",
      { class: "buttons" },
      this.undo,
      this.restart,
      this.hint,
      this.check,
      this.next,
    );
    const below = h("div", { class: "below" }, panel.message, tools);
    const game = h(
      "div",
      { class: "game" },
      h("div", { class: "above" }, panel.task, chooser.round),
      this.table,
      panel.state,
      below,
      panel.reference,
    );
    const notice = h("div", { role: "alert" });
    this.runner = new Runner("play", [game], (fault) => {
      if (fault && this.fields === this.resumed) navigate(firstUnsolved("1"), "replace");
      game.hidden = fault !== undefined;
      fill(
        notice,
        fault && describeFault(fault, this.fields[fault.field ?? ""]),
        fault?.field === "moves" && button(t("play.restart"), () => void this.setMoves([])),
      );
      return true;
    });
    this.element = h("div", { class: "play" }, chooser.courses, notice, this.runner.element, game);
    listenToPointer(this.board, this);
    addEventListener("keydown", (event) => this.takeShortcut(event));
  }

  complete(fields: Fields): Fields {
    const { puzzle, day, level, number } = fields;
    if (day === "" || day === "today") return { ...fields, day: today() };
    if (puzzle !== undefined || day !== undefined) return fields;
    if (level === undefined && number === undefined)
      return (this.resumed = { ...lastPlayed(), ...fields });
    return { ...firstUnsolved(level ?? "1"), ...fields };
  }

  show(fields: Fields): void {
    this.fields = fields;
    this.hand = undefined;
    this.hintsGiven = 0;
    this.chooser.show(fields, this.played?.round ?? 0);
    this.updated = this.update();
  }

  resize(): void {
    this.runner.rerun();
  }

  async pickUp(spot: Spot): Promise<void> {
    this.hand = spot.name;
    await this.update();
  }

  async putBack(): Promise<void> {
    this.hand = undefined;
    await this.update();
  }

  async lay(spot: Spot): Promise<void> {
    if (this.hand) await this.setMoves([...this.moves, `${this.hand}>${spot.name}`]);
  }

  refuse(): void {
    const { used = 0, action } = this.played ?? {};
    this.panel.say("miss", t(used === 0 && action === "add" ? "play.only-box" : "play.no-more"));
  }

  private get moves(): string[] {
    return (this.fields.moves ?? "").split(",").filter(Boolean);
  }

  private async setMoves(moves: string[]): Promise<void> {
    this.navigate(
      { ...omit(this.fields, ["moves"]), ...filled({ moves: moves.join(",") }) },
      "replace",
    );
    await this.updated;
  }

  private async update(extra: Fields = {}): Promise<void> {
    await this.runner.run(async (ask) => {
      const puzzle = requestFor(filled(this.fields));
      const played = await ask("play", {
        ...puzzle,
        ...extra,
        ...(this.hintsGiven > 0 && { advise: "1" }),
        moves: [...this.moves, ...(this.hand ? [this.hand] : [])].join(","),
        language: language(),
        "per-line": String(Math.max(5, Math.floor(this.element.clientWidth / LEAST_CELL_WIDTH))),
      });
      this.draw(played, JSON.stringify(puzzle));
      this.comment(played, "check" in extra);
    });
  }

  private draw(played: Reply<"play">, puzzle: string): void {
    const hadFocus = this.keyboard.hasFocus;
    const isNew = this.posed !== puzzle;
    const name = progressName(this.fields);
    if (isNew) {
      this.board.clear();
      this.panel.pose(played);
    }
    if (played.isWon && name) rememberSolved(name, this.fields.helped ? "helped" : "alone");
    const resumed =
      played.isWon && name ? nextPuzzle(this.fields, played.round) : pick(this.fields, linkNames());
    remember({ playing: formatAddress({ view: "play", fields: resumed }) });
    [this.played, this.posed] = [played, puzzle];
    this.board.show({ layout: played.layout, hand: this.hand, isWon: played.isWon });
    this.board.hint([], false);
    this.keyboard.follow(hadFocus || (isNew && this.next.matches(":focus-visible")));
    this.panel.count(played);
    this.chooser.show(this.fields, played.round);
    enable(this.undo, this.moves.length > 0);
    enable(this.restart, this.moves.length > 0);
    enable(this.hint, !played.isWon);
    enable(this.check, !played.isWon);
    this.check.hidden = played.least > 0;
    this.next.textContent = t(played.isWon ? "play.next" : "play.skip");
    this.next.classList.toggle("primary", played.isWon);
    if (played.isWon && hadFocus) this.next.focus();
  }

  private comment(played: Reply<"play">, isChecked: boolean): void {
    const { isWon, used, most, grading, advice } = played;
    const step = advice && hintSteps(advice)[this.hintsGiven - 1];
    if (isWon) this.congratulate(played);
    else if (advice && step) this.panel.say("hint", showHint(this.board, advice, step));
    else if (this.hintsGiven > 0 && !this.hand) this.panel.say("hint", t("hint.check"));
    else if (this.hand)
      this.panel.say("plain", t(played.action === "remove" ? "play.to-box" : "play.lay"));
    else if (isChecked || (used > 0 && (used === most || grading.objection === "other-matches"))) {
      this.panel.say("miss", whyNot(played));
      this.board.shake();
    } else this.panel.say("plain", t(used > 0 ? "play.go-on" : `play.start.${played.action}`));
  }

  private congratulate(played: Reply<"play">): void {
    const { layout, answers, puzzle, action, least, most, goal } = played;
    const rules = this.fields.puzzle
      ? pick(this.fields, puzzleAndTask())
      : { puzzle, [action]: String(least || most) };
    const href = formatAddress({
      view: "solve",
      fields: { ...rules, ...pick(this.fields, ["language"]) },
    });
    this.panel.say(
      "win",
      h(
        "b",
        {},
        t(this.fields.helped ? "play.won" : "play.won.alone", { reading: typeset(layout.reading) }),
      ),
      " ",
      answers > 1 && goal === "true" && h("a", { href }, t("play.others", { answers })),
    );
  }

  private async giveHint(): Promise<void> {
    if (this.played?.isWon) return;
    const given = this.hintsGiven;
    if (!this.fields.helped) this.navigate({ ...this.fields, helped: "1" }, "replace");
    this.hintsGiven = given + 1;
    this.hand = undefined;
    await this.update();
    const advice = this.played?.advice;
    const step = advice && hintSteps(advice)[given];
    if (!advice || step === "symbol" || step === "match") return;
    if (step === "move") await this.setMoves([...this.moves, `${advice.from}>${advice.to}`]);
    else {
      this.hand = advice.from;
      await this.update();
    }
  }

  private goOn(): void {
    this.navigate(nextPuzzle(this.fields, this.played?.isWon ? this.played.round : 0), "push");
  }

  /** Letters act only while the focus is in the game, as accessibility guidelines ask. */
  private takeShortcut(event: KeyboardEvent): void {
    const hasCommand = event.ctrlKey || event.metaKey;
    const isInGame = this.element.contains(document.activeElement) && !event.altKey;
    if (!this.element.isConnected) return;
    const keys: Record<string, HTMLElement> = hasCommand
      ? { z: this.undo }
      : isInGame
        ? { u: this.undo, h: this.hint, n: this.next }
        : {};
    const control = keys[event.key.toLowerCase()];
    if (control) event.preventDefault();
    control?.click();
  }
}

export const PLAY: ViewKind = {
  names: linkNames,
  create: (navigate) => new PlayView(navigate),
};
