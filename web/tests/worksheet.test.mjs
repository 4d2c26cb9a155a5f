import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pagesOf } from "./printed.mjs";
import {
  fieldsOf,
  follow,
  link,
  matchstick,
  open,
  optionsOf,
  press,
  saved,
  scratch,
  settle,
  text,
  type,
} from "./support.mjs";

const poppler = (tool, ...words) => execFileSync(tool, words, { cwd: scratch, encoding: "utf8" });

const sheet = (...words) => matchstick(["worksheet", "-o", "program.pdf", "--list=-", ...words]);

test("seeded sheets equal the program's", async () => {
  const page = await open("#worksheet");
  for (const options of [
    { seed: "7" },
    { seed: "18446744073709551615", count: "6", digits: "1..2", max: "20", terms: "3" },
    { seed: "3", roman: true, max: "30", count: "8" },
    { seed: "1", move: "1", add: "1", remove: "2", count: "9", "fixed-equals": true },
    { seed: "2", sheets: "3", level: "1..4", digits: "1..2", max: "50", count: "5" },
    { seed: "5", signs: "+-*/", balance: "signs", allow: "tailless", matches: "20", count: "4" },
    { seed: "1", all: true, max: "3" },
  ]) {
    await follow(page, link("worksheet", options));
    assert.equal(await saved(page, "Save the list"), sheet(...optionsOf(options)));
  }
});

test("printed on A4 or Letter, it has the program's pages and nothing else", async () => {
  const page = await open("#worksheet", { colorScheme: "dark" });
  for (const [options, size] of [
    [{ seed: "7" }, /A4/],
    [{ seed: "7", paper: "letter", title: "Sums & more", language: "de" }, /letter/],
    [{ seed: "2", sheets: "5", count: "4", language: "ru" }, /A4/],
  ]) {
    await follow(page, link("worksheet", options));
    sheet(...optionsOf(options));
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { preferCSSPageSize: true }]) {
      await page.pdf({ path: join(scratch, "page.pdf"), printBackground: true, ...paper });
      assert.deepEqual(pagesOf(join(scratch, "page.pdf")), pagesOf(join(scratch, "program.pdf")));
    }
    assert.match(poppler("pdfinfo", "page.pdf"), size);
  }
});

test("one's own puzzles, lists to avoid and texts are read as files are", async () => {
  const page = await open("#worksheet?seed=4");
  const table = '\uFEFFsep=;\r\nNote;Puzzle;Action\r\n"a; b";6+4=4;\r\n;508;largest move 2\r\n';
  writeFileSync(join(scratch, "puzzles.csv"), table);
  writeFileSync(join(scratch, "avoid.txt"), sheet("--seed=4", "--format=json"));
  await page.locator(".of-avoid [type=file]").setInputFiles(join(scratch, "avoid.txt"));
  await page.waitForURL(/avoid/);
  await settle(page);
  assert.equal(await saved(page, "Save the list"), sheet("--seed=4", "--avoid=avoid.txt"));
  await page.locator(".of-puzzles [type=file]").setInputFiles(join(scratch, "puzzles.csv"));
  await page.waitForURL(/puzzles/);
  await settle(page);
  assert.equal(await saved(page, "Save the list"), sheet("puzzles.csv"));
  await type(page, "puzzles", "6+4=4\n4-4=7, move 1\n");
  assert.match(await text(page, "#field-puzzles-fault"), /Line 2/);
  await follow(page, link("worksheet", { seed: "1", texts: "title = Allumettes" }));
  assert.equal(await page.locator(".sheet text").first().textContent(), "Allumettes");
  await type(page, "texts", "title = A\nnom = B");
  assert.equal(await text(page, "#field-texts-fault mark"), "n");
});

test("the preview follows the form, and a sheet that cannot be made says why", async () => {
  const page = await open("#worksheet");
  const { seed } = fieldsOf(page);
  await press(page, "Other puzzles");
  assert.notEqual(fieldsOf(page).seed, seed);
  await type(page, "title", "Friday");
  assert.equal(await page.locator(".sheet text").first().textContent(), "Friday");
  await type(page, "count", "1999");
  assert.match(await text(page, ".fault"), /only \d+/i);
  await page.pdf({ path: join(scratch, "page.pdf") });
  assert.match(
    poppler("pdftotext", "page.pdf", "-"),
    /^There is no sheet to print\. The page says why\.\s*$/,
  );
});

test("a saved list has each puzzle's task, and reads back as the same puzzles", async () => {
  const puzzles = "6+4=4\n3-0=5, add 2\n508, largest move 2\n6+4=4, move 1 allow tailless";
  const page = await open(link("worksheet", { puzzles }));
  const [list, records] = [
    await saved(page, "Save the list"),
    await saved(page, "JSON: Save the list"),
  ];
  const tasks = list
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t")[2]);
  assert.deepEqual(tasks, ["move 1", "add 2", "largest move 2", "move 1 allow tailless"]);
  for (const kept of [list, records]) {
    await follow(page, link("worksheet", { puzzles: kept }));
    assert.equal(await saved(page, "JSON: Save the list"), records);
  }

  const mixed = { seed: "1", move: "1", add: "2", count: "6" };
  await follow(page, link("worksheet", mixed));
  const first = await saved(page, "Save the list");
  await follow(page, link("worksheet", { ...mixed, avoid: first + list }));
  const second = await saved(page, "Save the list");
  for (const line of first.trimEnd().split("\n")) assert.ok(!second.includes(line.split("\t")[0]));
  await follow(page, link("worksheet", { puzzles: first }));
  assert.equal(await saved(page, "Save the list"), first);
});

test("in every language, tasks are read as the field's example and hint write them", async () => {
  const page = await open("#worksheet");
  const lists = new Set();
  for (const language of ["en", "zh", "de", "es", "ru"]) {
    await follow(page, link("worksheet", { language }));
    const example = await page.locator("[name=puzzles]").getAttribute("placeholder");
    for (const [, task] of example.matchAll(/, (\S+ .*) 2/g))
      assert.ok((await page.locator("#field-puzzles-help").textContent()).includes(task), task);
    for (const puzzles of [example, example.toLowerCase().replaceAll(",", "")]) {
      await follow(page, link("worksheet", { language, puzzles }));
      lists.add(await saved(page, await text(page, ".tools > button:nth-of-type(2)")));
    }
  }
  assert.equal(lists.size, 1);
  assert.match([...lists][0], /\tadd 2\n508\t.*\tlargest move 2\n$/);
});

test("a range may have a dash or a tilde", async () => {
  const page = await open("#worksheet");
  const wanted = sheet("--seed=1", "--count=4", "--level=1..4", "--digits=1..2", "--move=1..2");
  for (const to of ["-", "–", "~"]) {
    const ranges = { level: `1${to}4`, digits: `1${to}2`, move: `1${to}2` };
    await follow(page, link("worksheet", { seed: "1", count: "4", ...ranges }));
    assert.equal(await saved(page, "Save the list"), wanted);
  }
});
