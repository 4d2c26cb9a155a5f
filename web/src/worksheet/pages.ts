/** A worksheet's pages: the first few as a preview, and all of them for printing. */
import type { Reply } from "../engine/replies";
import { t } from "../texts";
import { fill, h } from "../ui/dom";

const PREVIEWED = 6;

/** The library wrote it, with every text escaped. */
function parse(source: string): Element {
  return new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
}

export class Pages {
  private readonly paper = h("style");
  private readonly sheets = h("div", { class: "sheets" });
  private readonly more = h("p", { class: "note", hidden: true });
  readonly element = h("div", { class: "preview" }, this.paper, this.sheets, this.more);
  private sources: string[] = [];
  private title = "";

  constructor() {
    let usualTitle = "";
    addEventListener("beforeprint", () => {
      if (!this.element.isConnected) return;
      this.lay(this.sources.length);
      // Firefox prints no matches on a page that has not been laid out, and measuring does that.
      this.sheets.getBoundingClientRect();
      // Browsers name the PDF after it.
      [usualTitle, document.title] = [document.title, this.title];
    });
    addEventListener("afterprint", () => {
      if (!this.element.isConnected) return;
      this.lay(PREVIEWED);
      document.title = usualTitle;
    });
  }

  get count(): number {
    return this.sources.length;
  }

  show({ output, width, height, title }: Reply<"worksheet">): void {
    this.sources = output.split("\f").slice(0, -1);
    this.title = title;
    this.paper.textContent = `@page { size: ${width}pt ${height}pt; margin: 0 }`;
    this.more.hidden = this.count <= PREVIEWED;
    this.more.textContent = t("sheet.more", { shown: PREVIEWED, total: this.count });
    fill(this.sheets);
    this.lay(PREVIEWED);
  }

  private lay(count: number): void {
    while (this.sheets.children.length > count) this.sheets.lastChild?.remove();
    for (const source of this.sources.slice(this.sheets.children.length, count)) {
      const label = t("sheet.page", { number: this.sheets.children.length + 1 });
      this.sheets.append(
        h("div", { class: "sheet", role: "img", "aria-label": label }, parse(source)),
      );
    }
  }
}
