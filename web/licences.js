// Writes into the page the licence of each part that it holds. The parts are found from the files
// that the compiler and the linker read, and a file with no notice stops the build.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const read = (...path) => readFileSync(resolve(ROOT, ...path), "utf8");

/** The toolchain comes built, so its notices are those of its Debian packages. */
const TOOLCHAIN = [
  {
    files: /\/wasm32-wasi\//,
    title: "wasi-libc, with musl, cloudlibc and dlmalloc",
    licence: "MIT, BSD-2-Clause, CC0-1.0 and others",
  },
  {
    files: /\/lib\/clang\//,
    title: "LLVM's compiler-rt and headers",
    licence: "Apache-2.0 WITH LLVM-exception",
  },
];

/** The archives and objects in the linker's map, and then the headers that they include. */
function inputsOf(build) {
  const map = read(build, "page.map");
  const linked = map.match(/(?<=^(?: +[-\da-f]+){3} +)\/.*?\.[ao](?=[(:])/gm) ?? [];
  const headers = readdirSync(build, { recursive: true })
    .filter((file) => file.endsWith(".obj.d") && map.includes(basename(file, ".d")))
    .flatMap((file) => read(build, file).match(/(?:\\ |[^\s\\])+/g))
    .map((file) => file.replaceAll("\\ ", " "));
  return [...new Set([...linked, ...headers])].filter(
    (file) => isAbsolute(file) && existsSync(file),
  );
}

/** A package's notice names the common licences, and the page must hold their texts. */
function packageNotice(file) {
  const dpkg = (...words) => execFileSync("dpkg-query", words, { encoding: "utf8" });
  const [name] = dpkg("--search", realpathSync(file)).split(":");
  const copyright = read("/usr/share/doc", name, "copyright");
  const common = new Set(copyright.match(/\/usr\/share\/common-licenses\/[\w.-]*\w/g));
  const origin = dpkg("--show", "--showformat=Built from ${Package} ${Version}\n", name);
  return [origin, copyright, ...[...common].map((path) => read(path))].join("\n");
}

/** For libgmp.a or gmp.h, scripts/build-wasm-libraries has left notices/gmp. */
function libraryPart(file) {
  const name = basename(file).replace(/^lib|[._].*/g, "");
  const notice = join(dirname(file), "../notices", name);
  if (!existsSync(notice))
    throw new Error(
      `the page holds ${file}, which has no notice; see scripts/build-wasm-libraries`,
    );
  const [title, licence, ...lines] = read(notice).split("\n");
  return { title, licence, text: lines.join("\n") };
}

/** Vite adds the worker's loader, and esbuild some helpers. Nothing that they depend on is added. */
function bundlerPart(name) {
  const folder = join(ROOT, "web/node_modules", name);
  const { license } = JSON.parse(read(folder, "package.json"));
  const [text] = read(folder, "LICENSE.md").split("# Licenses of bundled dependencies");
  return { title: name, licence: license, text };
}

export function partsOf(build) {
  const parts = new Map();
  for (const file of inputsOf(build)) {
    const tool = TOOLCHAIN.find(({ files }) => files.test(file));
    const isOwn = [ROOT, build].some((folder) =>
      realpathSync(file).startsWith(realpathSync(folder) + "/"),
    );
    if (isOwn || parts.has(tool?.title)) continue;
    const part = tool ? { ...tool, text: packageNotice(file) } : libraryPart(file);
    parts.set(part.title, part);
  }
  return [
    { title: "matchstick", licence: "MIT", text: read("LICENSE") },
    ...[...parts.values()].sort((one, other) => one.title.localeCompare(other.title, "en")),
    ...["vite", "esbuild"].map(bundlerPart),
  ];
}

function markup({ title, licence, text }) {
  const escape = (words) =>
    words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\f", "");
  const summary = `<summary>${escape(title)} (${escape(licence)})</summary>`;
  return `<details lang="en">${summary}<pre>${escape(text)}</pre></details>`;
}

export const licences = (build) => ({
  name: "licences",
  transformIndexHtml: (html) =>
    html.replace("<!-- notices -->", () => partsOf(build).map(markup).join("\n")),
});

export const ownCodeOnly = () => ({
  name: "own-code-only",
  moduleParsed({ id }) {
    if (id.includes("/node_modules/"))
      this.error(`the page holds ${id}, which has no notice; see web/licences.js`);
  },
});
