// What has gone wrong in WebKit alone: starting from a disk, printing, and a busy history.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { By, until } from "selenium-webdriver";
import { BUILD, PAGE, ROOT } from "./browser.mjs";
import { pagesOf } from "./printed.mjs";
import { launchWebKit } from "./webdriver.mjs";

// The page's language and the name of GTK's printer follow these.
Object.assign(process.env, { LC_ALL: "C.UTF-8", LANGUAGE: "en" });

const PATIENCE_MS = 60_000;
const scratch = mkdtempSync(join(tmpdir(), "matchstick-webkit-"));
const { driver, stop } = await launchWebKit();

after(async () => {
  await stop();
  rmSync(scratch, { recursive: true });
});

const run = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS });
const matchstick = (...words) => run(join(BUILD, "matchstick"), ...words).trim();
const find = (css) => driver.wait(until.elementLocated(By.css(css)), PATIENCE_MS);

test("WebKit starts the page from a disk, and counts", async () => {
  await driver.get(`${PAGE}#count?n=100`);
  const count = await find('[aria-busy="false"] #count');
  assert.match(await count.getText(), /^\d+$/);
  assert.equal(await count.getText(), matchstick("count", "100"));
});

test("past WebKit's limit on changes of address, links work and the address catches up", async () => {
  await driver.get(`${PAGE}#count?n=20`);
  await find("main");
  const { view, hash } = await driver.executeScript(() => {
    const [count, , solve, worksheet] = document.querySelectorAll("header nav a");
    for (let i = 0; i < 110; i++) (i % 2 ? count : solve).click();
    worksheet.click();
    return { view: document.body.dataset.view, hash: location.hash };
  });
  assert.equal(view, "worksheet");
  assert.doesNotMatch(hash, /worksheet/, "the limit was not reached");
  await driver.wait(until.urlContains("#worksheet?seed="), PATIENCE_MS);
});

test("WebKit prints each sheet whole on a page of its own, and fills the paper", () => {
  const programs = join(scratch, "program.pdf");
  const printer = join(ROOT, "web/tests/print_in_webkit.js");
  // Eight pages are more than the preview holds.
  matchstick("worksheet", "--seed=7", "--sheets=4", "--count=2", "-o", programs);
  for (const [paper, margin] of [
    ["iso_a4", "0"],
    ["na_letter", "10"],
  ]) {
    const ours = join(scratch, `${paper}.pdf`);
    run("gjs", "-m", printer, `${PAGE}#worksheet?seed=7&sheets=4&count=2`, paper, margin, ours);
    assert.deepEqual(pagesOf(ours), pagesOf(programs));
    for (const page of run("pdftotext", "-bbox", ours, "-").split("<page ").slice(1)) {
      const height = Number(page.match(/height="([\d.]+)"/)[1]);
      const footer = Math.max(...page.match(/(?<=yMax=")[\d.]+/g).map(Number));
      assert.ok(
        footer > 0.9 * height && footer < height,
        `the footer is at ${footer} of ${height}`,
      );
    }
  }
});
