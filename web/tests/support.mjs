// Opens the built page from disk, with the network off, and runs the program to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { BUILD, launch, PAGE, settle } from "./browser.mjs";

export { PAGE, settle };

const browser = await launch();
const visits = [];
export const scratch = mkdtempSync(join(tmpdir(), "matchstick-page-"));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

// Every test also shows that the page threw nothing and asked for nothing.
afterEach(async () => {
  for (const { context, problems } of visits.splice(0)) {
    await context.close();
    assert.deepEqual(problems, []);
  }
});

export async function open(hash, { before, ...options } = {}) {
  const context = await browser.newContext({ offline: true, locale: "en-GB", ...options });
  const problems = [];
  visits.push({ context, problems });
  context.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(PAGE) && !/^(blob|data):/.test(address)) problems.push(address);
  });
  context.on("weberror", (error) => problems.push(error.error().stack));
  context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  await page.goto(PAGE + hash);
  await settle(page);
  return page;
}

export async function follow(page, hash) {
  await page.goto(PAGE + hash);
  await settle(page);
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await settle(page);
}

export async function type(page, name, text) {
  await page.locator(`[name="${name}"]`).fill(text);
  await settle(page);
}

/** What a button saves. */
export async function saved(page, name) {
  const download = page.waitForEvent("download");
  await press(page, name);
  return readFileSync(await (await download).path(), "utf8");
}

export const text = (page, selector) => page.locator(selector).first().innerText();
export const fieldsOf = (page) =>
  Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.split("?")[1]));

export function link(view, fields) {
  const pairs = Object.entries(fields).map(([name, value]) =>
    value === true ? name : `${name}=${encodeURIComponent(value)}`,
  );
  return `#${view}?${pairs.join("&")}`;
}

export function optionsOf(fields) {
  return Object.entries(fields).map(([name, value]) =>
    value === true ? `--${name}` : `--${name}=${value}`,
  );
}

/** The program's output, which must not be empty. */
export function matchstick(words, input) {
  const options = { input, encoding: "utf8", cwd: scratch, maxBuffer: 1 << 28, stdio: "pipe" };
  const output = execFileSync(join(BUILD, "matchstick"), words, options);
  assert.notEqual(output, "");
  return output;
}
