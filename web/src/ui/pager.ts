/** Steps through a list that may be far too long to number with a double. */
import { briefly, t } from "../texts";
import { button, enable, h } from "./dom";

export class Pager {
  private readonly label = h("span");
  private readonly earlier = button(t("pager.earlier"), () => this.turn(-1n));
  private readonly later = button(t("pager.later"), () => this.turn(1n));
  readonly element = h("span", { class: "buttons" }, this.earlier, this.label, this.later);
  private skip = 0n;
  private size = 1n;

  constructor(private readonly go: (skip: string) => void) {}

  show(skip: bigint, size: number, total: bigint): void {
    [this.skip, this.size] = [skip, BigInt(size)];
    const end = skip + this.size < total ? skip + this.size : total;
    const [first, last, all] = [skip + 1n, end, total].map((count) => briefly(String(count), 12));
    this.label.textContent =
      skip < total
        ? t("pager.place", {
            range: first === last ? (last ?? "") : `${first}–${last}`,
            total: all ?? "",
          })
        : t("pager.past");
    this.element.hidden = skip === 0n && end === total;
    enable(this.earlier, skip > 0n);
    enable(this.later, end < total);
    if (skip >= total) this.skip = this.size;
  }

  private turn(way: bigint): void {
    const skip = this.skip + way * this.size;
    this.go(String(skip > 0n ? skip : 0n));
  }
}
