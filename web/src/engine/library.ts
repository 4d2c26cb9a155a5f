/** The C library in its WebAssembly module: a request goes in as bytes, and JSON comes out. */
import type { Fault, Fields, Outcome } from "./replies";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room(length: number): number;
  answer(request: number, length: number): number;
}

const WASI_UNSUPPORTED = 58;

export class Library {
  private readonly exports: Exports;
  /** By channel, as in web/native/module.c: the reply, and then the long text. */
  private written: string[] = [];
  private decoders: TextDecoder[] = [];

  constructor(module: WebAssembly.Module, progress: (done: number) => void) {
    const write = (channel: number, start: number, length: number): void => {
      const decoder = (this.decoders[channel] ??= new TextDecoder());
      const text = decoder.decode(this.bytes(start, length), { stream: true });
      this.written[channel] = (this.written[channel] ?? "") + text;
    };
    // The C runtime links some system calls that the library never makes.
    const system = new Proxy({}, { get: () => () => WASI_UNSUPPORTED });
    const imports = { host: { write, progress }, wasi_snapshot_preview1: system };
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.exports._initialize();
  }

  /** Growing the memory replaces its buffer, so a view cannot be kept. */
  private bytes(start: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, start >>> 0, length);
  }

  /** It throws if memory runs out, and the library cannot be used after that. */
  ask(fields: Fields): Outcome {
    const words = Object.entries(fields).flat();
    const request = new TextEncoder().encode(
      words.map((word) => `${word.replaceAll("\0", "\uFFFD")}\0`).join(""),
    );
    const start = this.exports.room(request.length);
    if (start === 0) throw new RangeError("out of memory");
    this.bytes(start, request.length).set(request);
    [this.written, this.decoders] = [[], []];
    const status = this.exports.answer(start, request.length);
    const [json = "", output = ""] = this.written;
    const reply = JSON.parse(json) as object;
    return status === 0 ? { reply: { ...reply, output } } : { fault: reply as Fault };
  }
}
