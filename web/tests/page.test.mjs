import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { BUILD, ROOT } from "./browser.mjs";
import { fieldsOf, follow, link, matchstick, open, press, settle, text, type } from "./support.mjs";

const LANGUAGES = ["en", "zh", "de", "es", "ru"];
const SCREENS = [
  "#count?n=500&base=10",
  "#count?n=x",
  "#play?level=roman&number=23",
  "#play?puzzle=6+4=4&moves=0e>0b",
  "#solve?puzzle=9+9=2&allow=tailless",
  "#worksheet?seed=7&count=2&terms=2&signs=+-",
];

async function back(page) {
  await page.goBack();
  await settle(page);
}

test("it is one small file", () => {
  assert.deepEqual(readdirSync(join(BUILD, "web")), ["index.html"]);
  assert.ok(gzipSync(readFileSync(join(BUILD, "web/index.html"))).length < 500_000);
});

test("the address holds the state, and Back undoes a field at a time", async () => {
  const page = await open("");
  await page.locator("[name=n]").pressSequentially("14");
  await page.locator("[name=mod]").pressSequentially("1e9+7");
  await settle(page);
  assert.deepEqual(fieldsOf(page), { n: "1420", mod: "1e9+7", v: "1" });
  const count = await text(page, "#count");
  await page.getByRole("link", { name: "Solve" }).click();
  await type(page, "puzzle", "9+9=2");
  await page.getByRole("link", { name: "Count" }).click();
  await page.reload();
  await settle(page);
  assert.equal(await text(page, "#count"), count);
  await back(page);
  assert.equal(await page.locator("[name=puzzle]").inputValue(), "9+9=2");
  for (let steps = 0; steps < 3; steps++) await back(page);
  assert.deepEqual(fieldsOf(page), { n: "1420", v: "1" });
  await back(page);
  assert.equal(await text(page, "#count"), "38");
});

test("the focus is not lost when a button goes", async () => {
  const page = await open("#solve?puzzle=6+4=4");
  await page.getByRole("button", { name: "6 and 9 without tails" }).press("Enter");
  await settle(page);
  assert.equal(await page.locator("main :focus").count(), 1);
});

test("each view is found as it was left, after a reload in another", async () => {
  const page = await open("#worksheet?seed=7&title=Friday");
  await page.getByRole("link", { name: "Solve" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Worksheet" }).click();
  assert.deepEqual(fieldsOf(page), { seed: "7", title: "Friday", v: "1" });
});

test("a text too long for the address survives a reload", async () => {
  const page = await open("");
  const buffer = Buffer.from(`90000\n${"20 7\n".repeat(90000)}`);
  await page.locator("[type=file]").setInputFiles({ name: "1.in", mimeType: "text/plain", buffer });
  await page.getByText("too long for the address").waitFor();
  assert.equal(fieldsOf(page).contest, undefined);
  await page.reload();
  await settle(page);
  assert.match(await text(page, "#contest-output pre"), /Case #90000: 3$/);
  assert.ok((await page.locator("[name=contest]").inputValue()).length < 1000);
  await press(page, "Clear this long text");
  assert.equal(await page.locator("#contest-output pre").innerText(), "");
  await back(page);
  await follow(page, "#count?n=21");
  assert.equal(await page.locator("[name=contest]").inputValue(), "");
});

test("a bad link gives a message", async () => {
  const page = await open("");
  for (const [hash, words] of [
    ["#nowhere", /“nowhere”/],
    ["#count?n=%E0%A4", /damaged/],
    ["#count?n=5&v=2", /newer version/],
    ["#count?n=20&modulus=7", /“modulus”/],
    ["#count?__proto__=1", /“__proto__”/],
    ["#count?at-most=maybe", /“maybe”/],
    ["#count?language=xx", /“xx”/],
    ["#count?walk=1-1=1", /false/],
    ["#count?skip=-1", /negative/],
    ["#solve?allow=magic", /magic/],
    ["#play?level=9", /names no puzzle/],
    ["#play?level=1&number=0", /names no puzzle/],
    ["#play?day=2027-02-30", /not a date/],
    ["#play?puzzle=4-4=7&move=1", /no answer/],
    ["#play?puzzle=6+4=4&moves=0b>0a", /do not allow/],
    ["#worksheet?paper=a0", /a4/],
  ]) {
    await follow(page, hash);
    assert.match(await text(page, ".fault"), words, hash);
  }
});

test("text from a link stays text", async () => {
  const markup = `<b id="planted">&amp;'"</b></text></svg>`;
  const page = await open(link("worksheet", { seed: "1", title: markup }));
  assert.equal(await page.locator(".sheet text").first().textContent(), markup);
  for (const hash of [
    `#${encodeURIComponent(markup)}`,
    link("count", { [encodeURIComponent(markup)]: "1", pattern: markup, contest: markup }),
    link("solve", { puzzle: markup }),
    link("play", { puzzle: markup }),
  ]) {
    await follow(page, hash);
    assert.match(await text(page, ".fault"), /<b id/);
    assert.equal(await page.locator("#planted").count(), 0);
  }
});

test("every language has every sentence, with the same blanks", () => {
  const blanksOf = (language) =>
    readFileSync(join(ROOT, `locales/page/${language}.txt`), "utf8")
      .split("\n")
      .filter((line) => /^[a-z]/.test(line))
      .map((line) => [line.split(" ")[0], ...(line.match(/\{[\w-]+\}/g) ?? []).sort()].join());
  assert.ok(blanksOf("en").length > 0);
  for (const language of LANGUAGES) assert.deepEqual(blanksOf(language), blanksOf("en"));
});

test("every option of a puzzle has a labelled field in Solve", async () => {
  const page = await open("#solve");
  const options = matchstick(["solve", "--help"]).match(/(?<=^ +--)[a-z-]+/gm);
  const rules = options.slice(options.indexOf("move"), options.indexOf("glyph") + 1);
  assert.ok(rules.length > 10);
  for (const name of rules) assert.equal(await page.locator(`[name=${name}]`).count(), 1, name);
});

test("in every language, each view is worded and fits a phone", async () => {
  const page = await open("", { viewport: { width: 360, height: 740 } });
  for (const language of LANGUAGES) {
    for (const hash of SCREENS) {
      await follow(page, `${hash}&language=${language}`);
      const { lang, spill, words } = await page.evaluate(() => ({
        lang: document.documentElement.lang,
        spill: document.documentElement.scrollWidth - innerWidth,
        words: [...document.querySelectorAll("body, [aria-label], label, option")]
          .map((element) => element.ariaLabel ?? (element.innerText || element.textContent))
          .join(" "),
      }));
      assert.deepEqual({ hash, lang, spill }, { hash, lang: language, spill: 0 });
      assert.doesNotMatch(words.replace("page.md", ""), /[a-z]{4}\.[a-z]|\{\w+\}|undefined/);
    }
  }
});

test("the language is the browser's, until another is chosen", async () => {
  const page = await open("#solve?puzzle=9+9=2", { locale: "es-MX" });
  assert.match(await text(page, "h2"), /Soluciones: 4/);
  await page.locator("#language").selectOption("zh");
  await settle(page);
  assert.match(await text(page, "h2"), /共 4 个答案/);
  await follow(page, "#play");
  assert.match(await text(page, "h1"), /移动 1 根火柴/);
});

test("axe finds no barrier, in light or dark", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open("", { colorScheme, reducedMotion: "reduce" });
    await page.evaluate(axe.source);
    for (const hash of SCREENS) {
      await follow(page, hash);
      const { violations, passes } = await page.evaluate(() =>
        window.axe.run({ exclude: ".sheet svg" }),
      );
      assert.ok(passes.length > 0);
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${hash} ${id} ${nodes[0].html}`),
        [],
      );
    }
  }
});
