/** A view's work in its worker: the progress bar, the Cancel button, and any failure. */
import { Cancelled, Engine, Failure } from "../engine/engine";
import type { Fault, Fields, Replies, Reply } from "../engine/replies";
import { t } from "../texts";
import { button, fill, focusOn, h } from "./dom";
import { describeFault } from "./fault";

export type Ask = <Call extends keyof Replies>(call: Call, fields: Fields) => Promise<Reply<Call>>;
type Work = (ask: Ask) => Promise<void>;

const TYPING_PAUSE_MS = 180;
const QUICK_MS = 250;

/** By view. They outlive a change of language. */
const engines = new Map<string, Engine>();
let spare: Engine | undefined;

/** The next view that needs a worker takes this one, which has started already. */
export function lendEngine(engine: Engine): void {
  spare = engine;
}

export class Runner {
  readonly element = h("div", { class: "runner", role: "status" });
  private readonly engine: Engine;
  /** The last reply to each call, which serves again if the request is the same. */
  private readonly known = new Map<string, { request: string; reply: object }>();
  private bar = h("progress");
  private runs = 0;
  /** Unless it was cancelled. */
  private lastWork: Work | undefined;
  /** What had the focus when the results were marked stale. */
  private setAside: Element | null = null;
  private slow: number | undefined;

  /**
   * The results are marked stale while they do not answer what is asked. `mark` shows a fault in
   * its place, or clears the last one, and returns false if it has no place for it.
   */
  constructor(
    name: string,
    private readonly results: readonly HTMLElement[],
    private readonly mark: (fault?: Fault) => boolean,
  ) {
    this.engine = engines.get(name) ?? spare ?? new Engine();
    engines.set(name, this.engine);
    spare = undefined;
  }

  /** Drops any earlier work. The promise says whether this was finished. */
  async run(work: Work, isTyping = false): Promise<boolean> {
    const run = ++this.runs;
    this.lastWork = work;
    this.engine.cancel();
    this.setBusy(true);
    if (isTyping) await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
    const slow = setTimeout(() => {
      if (run === this.runs) this.showProgress(work);
    }, QUICK_MS);
    if (run === this.runs) this.slow = slow;
    try {
      await work((call, fields) => this.ask(run, call, fields));
      if (run === this.runs) this.finish();
      return run === this.runs;
    } catch (error) {
      if (error instanceof Failure) this.finish(error.fault);
      else if (!(error instanceof Cancelled)) throw error;
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  /** For work whose results depend on the window's width. */
  rerun(): void {
    if (this.lastWork) void this.run(this.lastWork, true);
  }

  /** For work that has its results, and goes on only to add to them. */
  showResults(): void {
    clearTimeout(this.slow);
    this.mark();
    fill(this.element);
    this.setStale(false);
  }

  private async ask<Call extends keyof Replies>(
    run: number,
    call: Call,
    fields: Fields,
  ): Promise<Reply<Call>> {
    if (run !== this.runs) throw new Cancelled();
    const request = JSON.stringify(fields);
    const known = this.known.get(call);
    if (known?.request === request) return known.reply as Reply<Call>;
    this.bar.removeAttribute("value");
    const reply = await this.engine.ask(call, fields, (done) => {
      if (done > 0) this.bar.value = done;
    });
    this.known.set(call, { request, reply });
    return reply;
  }

  private setBusy(isBusy: boolean): void {
    for (const result of this.results) result.ariaBusy = String(isBusy);
  }

  private setStale(isStale: boolean): void {
    const { activeElement } = document;
    if (isStale && this.results.some((result) => result.contains(activeElement))) {
      this.setAside = activeElement;
      focusOn(this.element);
    }
    for (const result of this.results) result.classList.toggle("stale", (result.inert = isStale));
    const { setAside } = this;
    if (
      !isStale &&
      activeElement === this.element &&
      (setAside instanceof HTMLElement || setAside instanceof SVGElement)
    )
      setAside.focus({ preventScroll: true });
  }

  private showProgress(work: Work): void {
    const cancel = (): void => {
      this.runs++;
      this.lastWork = undefined;
      this.engine.cancel();
      this.setBusy(false);
      const again = button(t("work.again"), () => void this.run(work));
      fill(this.element, h("p", { class: "working" }, t("work.cancelled"), again));
      again.focus({ preventScroll: true });
    };
    this.bar = h("progress", { "aria-label": t("work.working") });
    this.mark();
    this.setStale(true);
    fill(
      this.element,
      h("p", { class: "working" }, t("work.working"), this.bar, button(t("work.cancel"), cancel)),
    );
  }

  private finish(fault?: Fault): void {
    const isMarked = this.mark(fault);
    fill(this.element, fault && !isMarked && describeFault(fault));
    this.setBusy(false);
    this.setStale(fault !== undefined);
  }
}
