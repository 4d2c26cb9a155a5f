/** A set of controls that edit the address, and that show a mistake where it was made. */
import { omit } from "../address";
import type { Fault, Fields } from "../engine/replies";
import type { Navigate } from "../view";
import { type Control, makeControl } from "./controls";
import { type Child, fill, h } from "./dom";
import { describeFault } from "./fault";
import { fieldNamed } from "./fields";

/** A link without these gets a default, so the address keeps them even when they are empty. */
const KEPT_WHEN_EMPTY = ["n", "puzzle", "seed"];

/** An empty field asks for the default, as an option that is left out does. */
export function filled(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim() !== ""));
}

export class Form {
  private readonly controls = new Map<string, Control>();
  private shown: Fields = {};

  /** `outdated` are the parts of the address that lose their meaning when a field changes. */
  constructor(
    private readonly navigate: Navigate,
    private readonly outdated: readonly string[] = [],
  ) {}

  group(names: readonly string[]): HTMLElement {
    return h("div", { class: "fields" }, ...names.flatMap((name) => this.add(name)));
  }

  /** It opens by itself when something is set in it. */
  folded(title: string, ...children: Child[]): HTMLDetailsElement {
    return h("details", {}, h("summary", {}, title), ...children);
  }

  show(fields: Fields): void {
    for (const [name, control] of this.controls) {
      control.set(fields[name] ?? "");
      if (fields[name] && fields[name] !== this.shown[name]) this.reveal(control);
    }
    this.shown = fields;
  }

  /** Returns whether the fault, if there is one, belongs to a control. */
  mark(fault?: Fault): boolean {
    for (const [name, control] of this.controls) {
      const isAtFault = fault?.field === name;
      control.input.ariaInvalid = isAtFault ? "true" : null;
      fill(control.fault, isAtFault && describeFault(fault, this.shown[name]));
      if (isAtFault) this.reveal(control);
    }
    return this.controls.has(fault?.field ?? "");
  }

  private reveal(control: Control): void {
    const fold = control.element.closest("details");
    if (fold) fold.open = true;
  }

  private add(name: string): HTMLElement[] {
    const field = fieldNamed(name);
    const control = makeControl(field);
    const isTyped = field.kind === "text" || field.kind === "lines";
    let visits = 0;
    this.controls.set(name, control);
    control.element.addEventListener("change", () => visits++);
    control.element.addEventListener("input", () => {
      const value = control.get();
      const changed = { ...omit(this.shown, this.outdated), [name]: value };
      this.navigate(
        value || KEPT_WHEN_EMPTY.includes(name) ? changed : omit(changed, [name]),
        isTyped ? { run: `${name} ${visits}` } : "push",
      );
    });
    return [control.element, control.fault];
  }
}
