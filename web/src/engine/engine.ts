/** A worker, and the requests that wait for it. Long work is cancelled by ending the worker. */
import moduleAddress from "@built/page.wasm.gz?inline";
import type { Fault, Fields, Replies, Reply } from "./replies";
import type { Report } from "./worker";
import LibraryWorker from "./worker?worker&inline";

export class Failure extends Error {
  constructor(readonly fault: Fault) {
    super(fault.values.join(" "));
  }
}

export class Cancelled extends Error {}

/** A failure that the page finds by itself. */
export function failure(key: string, ...values: string[]): Failure {
  return new Failure({ key, values, note: null, field: null, offset: null, line: 0 });
}

interface Job {
  fields: Fields;
  resolve(reply: object): void;
  reject(error: Error): void;
  progress(done: number): void;
}

/** Short work is left to finish, since the worker keeps tables that the next request may use. */
const GRACE_MS = 120;

function decodeModule(): Uint8Array {
  const text = atob(moduleAddress.slice(moduleAddress.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const MODULE = decodeModule();

export class Engine {
  private worker: Worker | undefined;
  private running: Job | undefined;
  private waiting: Job[] = [];

  ask<Call extends keyof Replies>(
    call: Call,
    fields: Fields,
    progress: (done: number) => void = () => undefined,
  ): Promise<Reply<Call>> {
    return new Promise<object>((resolve, reject) => {
      this.waiting.push({ fields: { ...fields, call }, resolve, reject, progress });
      this.startNext();
    }) as Promise<Reply<Call>>;
  }

  cancel(): void {
    const dropped = this.running;
    for (const job of [dropped, ...this.waiting.splice(0)]) job?.reject(new Cancelled());
    setTimeout(() => {
      if (dropped && this.running === dropped) this.restart();
    }, GRACE_MS);
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.startNext();
  }

  private startNext(): void {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    this.worker ??= this.startWorker();
    this.worker.postMessage(this.running.fields);
  }

  private startWorker(): Worker {
    const worker = new LibraryWorker();
    const receive = (report: Report): void => {
      if (worker === this.worker) this.receive(report);
    };
    worker.onmessage = ({ data }: MessageEvent<Report>): void => receive(data);
    worker.onerror = ({ message }): void => receive({ crash: message || "a worker was refused" });
    worker.postMessage(MODULE);
    return worker;
  }

  private receive(report: Report): void {
    const job = this.running;
    if ("done" in report) {
      job?.progress(report.done);
    } else if ("crash" in report) {
      job?.reject(failure("crash", report.crash));
      this.restart();
    } else {
      if ("reply" in report) job?.resolve(report.reply);
      else job?.reject(new Failure(report.fault));
      this.running = undefined;
      this.startNext();
    }
  }
}
