import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldsOf, follow, link, matchstick, open, press, settle, text } from "./support.mjs";

const CLASSIC = "#play?puzzle=6%2B4%3D4&move=1";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const message = (page) => text(page, "#play-message");
const reading = (page) => page.locator(".board").getAttribute("data-reading");
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("matchstick")));

/** A script that fills the storage. It also runs in the blank page before, which has none. */
const holding = (value) =>
  `if (location.protocol === "file:") localStorage.setItem("matchstick", ${JSON.stringify(value)})`;

async function middleOf(page, place) {
  const box = await page.locator(`[data-place="${place}"]`).last().boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function tap(page, ...places) {
  for (const place of places) {
    await page.touchscreen.tap(...(await middleOf(page, place)));
    await settle(page);
  }
}

async function drag(page, from, to) {
  await page.mouse.move(...(await middleOf(page, from)));
  await page.mouse.down();
  await settle(page);
  await page.mouse.move(...(to ? await middleOf(page, to) : [5, 5]), { steps: 4 });
  await page.mouse.up();
  await settle(page);
}

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
  await settle(page);
}

async function winByHints(page) {
  for (let hints = 0; !/Solved/.test(await message(page)); hints++) {
    assert.ok(hints < 20);
    await press(page, "Hint");
  }
}

test("either answer wins by mouse, and a match dropped nowhere goes back", async () => {
  const page = await open(CLASSIC);
  await drag(page, "0g");
  assert.equal(await reading(page), "6+4=4");
  await drag(page, "0g", "0b");
  assert.match(await message(page), /Solved.*0 \+ 4 = 4/);
  await press(page, "Undo");
  await drag(page, "1h", "0b");
  assert.match(await message(page), /Solved.*8 − 4 = 4/);
  assert.equal(fieldsOf(page).moves, "1h>0b");
});

test("a finger drags", async () => {
  const page = await open(CLASSIC, PHONE);
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, ...points) => {
    const touchPoints = points.map(([x, y]) => ({ x, y }));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await settle(page);
  };
  await touch("touchStart", await middleOf(page, "0g"));
  await touch("touchMove", await middleOf(page, "4a"));
  await touch("touchMove", await middleOf(page, "0b"));
  await touch("touchEnd");
  assert.match(await message(page), /Solved/);
});

test("every kind of puzzle is won by taps on a phone", async () => {
  const page = await open("#play", PHONE);
  for (const [rules, taps, answer] of [
    [{ puzzle: "9+9=2" }, ["1h", "4f", "4g", "4c"], "9-9=0"],
    [{ puzzle: "3-0=5", add: "2" }, ["box", "0f", "box", "4b"], "9-0=9"],
    [{ puzzle: "XI+I=X", remove: "1" }, ["2h", "box"], "XI-I=X"],
    [{ puzzle: "XI+I=X", move: "1" }, ["1h", "new0h"], "IX+I=X"],
    [{ puzzle: "1+2=7", allow: "negative" }, ["4a", "new0g"], "-1+2=1"],
    [{ puzzle: "508", move: "2", largest: true }, ["1e", "1g", "2e", "0b"], "999"],
  ]) {
    await follow(page, link("play", rules));
    await tap(page, ...taps);
    assert.equal(await reading(page), answer);
    assert.match(await message(page), /Solved/);
  }
});

test("the keyboard alone wins, and goes on to the next puzzle", async () => {
  const page = await open(CLASSIC);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  for (let tabs = 0; !/Pick up/.test((await focused()) ?? ""); tabs++) {
    assert.ok(tabs < 30);
    await keys(page, "Tab");
  }
  await keys(page, "Enter", "Escape", "ArrowRight", "ArrowDown");
  assert.equal(await focused(), "Pick up: symbol 2 (+), upright");
  await keys(page, "Enter", "ArrowLeft");
  assert.equal(await focused(), "Lay down: symbol 1 (6), upper right");
  await keys(page, " ");
  assert.match(await message(page), /Solved/);
  await keys(page, "Enter");
  assert.equal(fieldsOf(page).level, "1");
  assert.match(await focused(), /Pick up/);
  await keys(page, "h", "h", "h", "h");
  assert.match(await message(page), /Solved/);
  await keys(page, "u");
  assert.equal(fieldsOf(page).moves, undefined);
});

test("a near miss is told why", async () => {
  const page = await open("#play");
  for (const [rules, words] of [
    [{ puzzle: "6+4=4", moves: "0e>0b" }, /9 \+ 4 = 4 is false/],
    [{ puzzle: "6+4=4", moves: "3i>0b" }, /no equals sign/],
    [{ puzzle: "6+4=4", moves: "2f>2a" }, /cannot be read/],
    [{ puzzle: "6+4=4", moves: "0e>4a" }, /needs “6 and 9 without tails”/],
    [{ puzzle: "6+4=4", moves: "1h>0b", "fixed-signs": true }, /must stay/],
    [{ puzzle: "6+3=3", moves: "0g>0b", move: "2" }, /as many matches/],
    [{ puzzle: "508", moves: "2e>0b,1e>1g,2b>2b", move: "2", largest: true }, /Solved/],
    [{ puzzle: "508", moves: "2e>0b,1b>1g", move: "2", largest: true }, /a larger one/],
  ]) {
    await follow(page, link("play", rules));
    assert.match(await message(page), words);
  }
});

test("hints tell one step at a time, and first take back a wrong move", async () => {
  const page = await open(`${CLASSIC}&moves=0e>0b,0b>4a`);
  for (const words of [
    /put the match back/,
    /Drag a match/,
    /frame: symbol 1/,
    /middle bar/,
    /upper right/,
  ]) {
    await press(page, "Hint");
    assert.match(await message(page), words);
  }
  assert.equal(await reading(page), "6+4=4");
  await press(page, "Hint");
  assert.match(await message(page), /✓ Solved: 0 \+ 4 = 4/);
});

test("a hint outlasts a turn of the phone, and is not forgotten by a link to its puzzle", async () => {
  const page = await open("#play?level=1&number=1", PHONE);
  const hintButton = page.getByRole("button", { name: "Hint" });
  await press(page, "Hint");
  await page.setViewportSize({ width: 740, height: 360 });
  await page.waitForFunction(() => document.querySelector('[aria-busy="true"]'));
  await settle(page);
  assert.match(await message(page), /frame/);
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole("link", { name: "Puzzle 1", exact: true }).click();
  const place = await hintButton.boundingBox();
  await tap(page, "2g", "2b");
  assert.match(await message(page), /✓ Solved/);
  assert.deepEqual(await hintButton.boundingBox(), place);
});

test("on a small phone, the board and its message are in view together", async () => {
  const page = await open("#solve?puzzle=9+9=2", { viewport: { width: 360, height: 640 } });
  await page.getByRole("link", { name: "Play it by hand" }).click();
  for (const next of ["#play?level=5&number=35", "#play?level=largest", "#play?level=roman"]) {
    await settle(page);
    const [board, below] = await Promise.all(
      [".board", ".below"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(board.y > 0 && board.y + board.height <= below.y && below.y + below.height <= 640);
    await follow(page, next);
  }
});

test("each course has its level, and the program agrees with each win", async () => {
  const page = await open("#play");
  for (const level of ["1", "2", "3", "4", "5", "roman"]) {
    await follow(page, `#play?level=${level}&number=14`);
    const solved = JSON.parse(matchstick(["solve", await reading(page), "--format=json"]));
    assert.ok(level === "roman" || solved.level === Number(level));
    await winByHints(page);
    assert.ok(solved.answers.map((answer) => answer.text).includes(await reading(page)));
  }
});

test("the daily puzzle follows the player's calendar", async () => {
  const page = await open("#play", { timezoneId: "Asia/Tokyo" });
  await page.clock.setFixedTime("2027-01-01T16:00:00Z");
  await follow(page, "#play?day=today");
  assert.equal(fieldsOf(page).day, "2027-01-02");
  assert.equal(await reading(page), "15936");
  await winByHints(page);
  assert.match(await text(page, ".round"), /Days in a row: 1/);
});

test("progress and a puzzle in hand survive a reload", async () => {
  const page = await open("#play");
  await drag(page, "2g", "2b");
  await press(page, "Next puzzle");
  await drag(page, "3i", "1i");
  const inHand = await reading(page);
  await page.goto("about:blank");
  await follow(page, "#play");
  assert.equal(await reading(page), inHand);
  assert.equal(await page.getByRole("link", { name: "Puzzle 1, solved without hints" }).count(), 1);
  assert.deepEqual((await stored(page)).solved, { "1/1": "alone" });
});

test("version 1 of the saved progress opens", async () => {
  const before = holding(
    '{"version":1,"solved":{"2/1":"alone","2/2":"helped","day/2027-01-02":"alone"},"playing":"#play?level=2&number=18&moves=1h%3E1i&v=1","language":"de","theme":"dark"}',
  );
  const page = await open("#play", { before });
  assert.equal(await reading(page), "6=2=18");
  assert.equal(await page.getByRole("link", { name: "Stufe 2, gelöst: 2" }).count(), 1);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("damaged, blocked or newer storage never stops it", async () => {
  for (const before of [
    holding("{not json"),
    holding("null"),
    holding('{"solved":[7,null],"playing":"#play?level=%","language":9,"theme":{}}'),
    holding('{"solved":"x","playing":"#play?level=1&number=1&moves=9z%3E","language":"__proto__"}'),
    holding('{"playing":"#play?puzzle=nonsense"}'),
    'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })',
    'Storage.prototype.setItem = () => { throw new Error("full") }',
  ]) {
    const page = await open("#play", { before });
    await drag(page, "2g", "2b");
    assert.equal(await page.getByRole("link", { name: "Level 1, solved: 1" }).count(), 1);
  }
  const page = await open("#play", { before: holding('{"version":2,"medals":[1]}') });
  await drag(page, "2g", "2b");
  assert.deepEqual(await stored(page), { version: 2, medals: [1] });
});
