/** What the mouse, a finger and the keyboard can do. Each waits until the board has followed. */
import type { Spot } from "../engine/replies";

export interface Hands {
  pickUp(spot: Spot): Promise<void>;
  lay(spot: Spot): Promise<void>;
  putBack(): Promise<void>;
  /** The match that was reached for cannot be moved. */
  refuse(): void;
}

let queue = Promise.resolve();

/** Events come faster than the worker answers, so they are handled strictly in turn. */
export function inTurn(handle: () => Promise<void> | void): void {
  queue = queue.then(handle).catch(reportError);
}
