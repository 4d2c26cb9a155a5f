import assert from "node:assert/strict";
import { test } from "node:test";
import {
  fieldsOf,
  follow,
  link,
  matchstick,
  open,
  optionsOf,
  press,
  saved,
  settle,
  text,
  type,
} from "./support.mjs";

const tiles = (page) =>
  page.locator(".tiles button").evaluateAll((all) => all.map((one) => one.value));
const row = (page, name) => page.getByRole("row", { name }).getByRole("cell").allInnerTexts();

test("it opens on the contest's question, answered and explained", async () => {
  const page = await open("");
  assert.match(await text(page, "h1"), /How many equations A.−.B.=.C/);
  assert.equal(await text(page, "#count"), "38");
  assert.deepEqual(await tiles(page), matchstick(["list", "20", "--limit=12"]).trim().split("\n"));
  assert.equal(await page.locator(".tiles li:first-child use").count(), 20);
  assert.equal((await row(page, "Ways to finish")).at(-1), "38");
  assert.match(await text(page, ".reading"), /n = 20: 38/);
});

test("counts equal the program's", async () => {
  const page = await open("");
  for (const { n, ...rules } of [
    { n: "500", mod: "1000000007" },
    { n: "1e1000", mod: "1000000" },
    { n: "0..300" },
    { n: "60", pattern: "A+B+C=D", "allow-zero": true },
    { n: "45", base: "16", "at-most": true },
    { n: "50", only: "0147", cost: "7=4", glyph: "4=bcfga" },
    { n: "31", pattern: "A" },
  ]) {
    await follow(page, link("count", { n, ...rules }));
    assert.equal(await saved(page, "Save"), matchstick(["count", n, ...optionsOf(rules)]));
    assert.equal(await page.locator(".fault").count(), 0);
  }
});

test("a huge count is shortened on screen", async () => {
  const page = await open("#count?n=20000");
  const whole = matchstick(["count", "20000"]).trim();
  assert.equal(await text(page, "#count"), `${whole.slice(0, 150)} … ${whole.slice(-150)}`);
  assert.match(await text(page, ".note"), /too long to draw/);
});

test("the list is paged, and drawn at random as `sample` does", async () => {
  const page = await open("#count?n=100&skip=1e12");
  await press(page, "Next");
  const listed = matchstick(["list", "100", "--skip=1e12+2", "--limit=2"]);
  assert.deepEqual(await tiles(page), listed.trim().split("\n"));
  await press(page, "Some at random");
  const drawn = matchstick(["sample", "100", "--count=2", `--seed=${fieldsOf(page).seed}`]);
  assert.deepEqual(await tiles(page), drawn.trim().split("\n"));
});

test("a chosen equation is walked to its end", async () => {
  const page = await open("#count?n=17");
  await page.locator('.tiles [value="11-1=10"]').click();
  await settle(page);
  assert.deepEqual(await row(page, "Matches left"), ["", "4", "14"]);
  await press(page, "Next column");
  assert.deepEqual(await row(page, "Matches left"), ["0", "4", "14"]);
  assert.deepEqual(await row(page, "Ways to finish"), ["1", "1", "5"]);
  assert.match(await text(page, ".story"), /one of the 5/);
  await follow(page, "#count?n=20&walk=11-1=10&column=2");
  assert.match(await text(page, ".story"), /one of the 5\./);
});

test("contest input gives contest output, wherever it is pasted", async () => {
  const input = "3\r\n20 1000000007\r\n147 1000000007\r\n1000000000000000000 1000000007\r\n";
  const page = await open("");
  await page.locator("[name=n]").evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, input);
  await settle(page);
  const wanted = matchstick(["count", "--contest"], input).trim();
  assert.equal(await text(page, "#contest-output pre"), wanted);
  await type(page, "contest", "2\n20 7\n30 zero\n");
  assert.match(await text(page, "#field-contest-fault"), /Line 3/);
  assert.equal(await text(page, "#field-contest-fault mark"), "30 zero");
});

test("far cases equal the program's for moduli of every size, shared or not", async () => {
  const cases = [];
  for (let bits = 1n; bits <= 64n; bits++)
    for (const modulus of [2n ** (bits - 1n), 2n ** bits - 1n, (2n ** bits * 5n) / 7n])
      for (let i = 0n; i < (bits % 8n === 0n ? 40n : 2n); i++)
        cases.push(`${(6364136223846793005n * (modulus + i)) % 2n ** 64n} ${modulus}`);
  const input = [cases.length, ...cases].join("\n");
  const page = await open("#count?n=x");
  const file = { name: "1.in", mimeType: "text/plain", buffer: Buffer.from(input) };
  await page.locator("[type=file]").setInputFiles(file);
  await page.getByText("Case #1:").waitFor();
  assert.equal(await saved(page, "Save"), matchstick(["count", "--contest"], input));
});

test("a mistake is marked where it is, and what was typed stays", async () => {
  const page = await open("");
  for (const [name, typed, marked, mended] of [
    ["n", "１２%4", "%", "20"],
    ["mod", "1e9+?", "?", ""],
    ["pattern", "A−B*C=D", "*", ""],
    ["glyph", "7=abcf, 6=xyz", "x", ""],
    ["only", "12z", "z", ""],
  ]) {
    await page.locator("main details").evaluate((fold) => (fold.open = true));
    await type(page, name, typed);
    assert.equal(await text(page, `#field-${name}-fault mark`), marked);
    assert.equal(await page.locator("[aria-invalid=true]").inputValue(), typed);
    assert.equal(await page.locator("#count").isVisible(), false);
    await type(page, name, mended);
    assert.equal(await text(page, "#count"), "38");
  }
});

test("what is past a limit is refused at once", async () => {
  const page = await open("");
  for (const [fields, words] of [
    [{ n: "1e18" }, /give “Modulo m”/],
    [{ n: "100001", base: "8" }, /up to n = 100,000/],
    [{ n: "1e18", mod: "7", base: "8" }, /up to n = 100,000/],
    [{ n: "0..99999" }, /shorter range/],
    [{ n: "9..3" }, /backwards/],
    [{ n: "" }, /number/],
  ]) {
    await follow(page, link("count", fields));
    assert.match(await text(page, "#field-n-fault"), words);
  }
});

test("long work shows progress, and can be cancelled", async () => {
  const page = await open("#count?pattern=A%2BB%2BC%3DD%2BE%2BF&base=16");
  await page.locator("[name=n]").fill("100000");
  await page.locator("progress[value]").waitFor();
  await press(page, "Cancel");
  await page.setViewportSize({ width: 700, height: 700 });
  await settle(page);
  assert.match(await text(page, ".runner"), /Cancelled/);
  await type(page, "n", "30");
  const wanted = matchstick(["count", "30", "--pattern=A+B+C=D+E+F", "--base=16"]);
  assert.equal(await text(page, "#count"), wanted.trim());
});
