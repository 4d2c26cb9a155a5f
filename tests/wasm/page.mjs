// Makes one request of the page's module, as the page does: node page.mjs MODULE CALL [NAME=VALUE]...
//
// It prints the output, or the reply if there is no output or the call is `play`. A failure is one
// line, and status 2.
import { readFileSync } from "node:fs";

const UNSUPPORTED = 58;
const [path, call, ...fields] = process.argv.slice(2);
const [reply, output] = [[], []];

// Growing the memory replaces its buffer, so a view cannot be kept.
const bytes = (start, length) => Buffer.from(exports.memory.buffer, start >>> 0, length);

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)), {
  host: {
    write: (channel, start, length) =>
      [reply, output][channel].push(Buffer.from(bytes(start, length))),
    progress: () => undefined,
  },
  wasi_snapshot_preview1: new Proxy({}, { get: () => () => UNSUPPORTED }),
});
exports._initialize();

const words = [`call=${call}`, ...fields].map((field) => `${field.replace("=", "\0")}\0`);
const request = Buffer.from(words.join(""));
const start = exports.room(request.length);
request.copy(bytes(start, request.length));
if (exports.answer(start, request.length) === 0) {
  process.stdout.write(Buffer.concat(output.length > 0 && call !== "play" ? output : reply));
} else {
  console.error(String(Buffer.concat(reply)));
  process.exitCode = 2;
}
