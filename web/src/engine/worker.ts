/** Runs the library off the page's thread. The first message brings its module, gzipped. */
import { Library } from "./library";
import type { Fields, Outcome } from "./replies";

export type Report = Outcome | { done: number } | { crash: string };

const REPORT_EVERY_MS = 80;

let library: Promise<Library> | undefined;
let lastReport = 0;

function send(report: Report): void {
  postMessage(report);
}

function reportProgress(done: number): void {
  if (performance.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = performance.now();
  send({ done });
}

async function load(gzipped: Uint8Array<ArrayBuffer>): Promise<Library> {
  // From a disk, WebKit lets no worker read a Blob.
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  return new Library(module, reportProgress);
}

onmessage = ({ data }: MessageEvent<Uint8Array<ArrayBuffer> | Fields>): void => {
  if (data instanceof Uint8Array) {
    library = load(data);
    return;
  }
  library
    ?.then((ready) => send(ready.ask(data)))
    .catch((error: unknown) => send({ crash: String(error) }));
};
