// Answers requests with the page's own code and module: node page.mjs WASM_BUILD_FOLDER
//
// A line of JSON with the fields comes in, and one with the outcome goes out. At the end of the
// input, TypeScript holds all the outcomes against the types in replies.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const engine = fileURLToPath(new URL("../../web/src/engine/", import.meta.url));
const ts = createRequire(engine)("typescript");
const build = resolve(process.argv[2]);
const settings = { target: ts.ScriptTarget.ES2022, strict: true, skipLibCheck: true, types: [] };

async function openLibrary() {
  const script = ts.transpile(readFileSync(`${engine}library.ts`, "utf8"), settings);
  const { Library } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  return new Library(new WebAssembly.Module(readFileSync(`${build}/page.wasm`)), () => undefined);
}

/** A value of the same type with less in it. Words stay, since a type may list them. */
function specimen(value) {
  if (typeof value === "number") return 0;
  if (typeof value === "string") return /^[a-z.-]{2,40}$/i.test(value) ? value : "";
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value))
    return [...new Set(value.map((item) => JSON.stringify(specimen(item))))].map((item) =>
      JSON.parse(item),
    );
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, specimen(item)]));
}

/** In a literal, a member that is missing, extra or of another type is an error. */
function typeErrors(replies, faults) {
  const file = `${build}/recorded-replies.ts`;
  writeFileSync(
    file,
    `import type { Fault, Replies, Reply } from ${JSON.stringify(`${engine}replies`)};
    type Some<Item> = [Item, ...Item[]];
    export const replies: { [Call in keyof Replies]: Some<Reply<Call>> } =
      ${JSON.stringify(replies, null, 1)};
    export const faults: Some<Fault> = ${JSON.stringify(faults, null, 1)};`,
  );
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([file], settings));
  return ts.formatDiagnostics(errors.slice(0, 10), ts.createCompilerHost(settings));
}

const library = await openLibrary();
const [replies, faults] = [{}, []];
for await (const line of createInterface({ input: process.stdin })) {
  const fields = JSON.parse(line);
  const outcome = library.ask(fields);
  if (outcome.fault) faults.push(outcome.fault);
  else (replies[fields.call] ??= []).push(specimen(outcome.reply));
  console.log(JSON.stringify(outcome));
}

const errors = typeErrors(specimen(replies), specimen(faults));
console.error(errors || `the replies to ${Object.keys(replies).length} calls have their types`);
process.exitCode = errors ? 1 : 0;
