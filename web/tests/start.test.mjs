// A page that cannot start names the true cause.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PAGE } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

const BROKEN_WORKER = `window.Worker = class extends Worker {
  postMessage(data) { super.postMessage(data instanceof Uint8Array ? data.slice(0, 999) : data); }
}`;

for (const [cause, script, words] of [
  ["an old browser", `delete window.DecompressionStream; ${BROKEN_WORKER}`, /from 2023 or later/],
  ["no WebAssembly", `delete window.WebAssembly; ${BROKEN_WORKER}`, /WebAssembly turned on/],
  ["a damaged module", BROKEN_WORKER, /could not start\. .*TypeError/],
  ["no workers", "delete window.Worker", /could not start\. .*Worker is not defined/],
  ["a refused worker", 'URL.createObjectURL = () => "data:,"', /could not start\. .*refused/],
  ["a fault while loading", 'atob = () => { throw Error("oh") }', /could not start\. .*oh$/],
  [
    "a fault in the first view",
    'scrollTo = () => { throw Error("oh") }',
    /could not start\. .*oh$/,
  ],
])
  test(`the page says why it did not start: ${cause}`, async () => {
    const page = await browser.newPage({ offline: true });
    await page.addInitScript(script);
    await page.goto(PAGE);
    await page.getByRole("alert").getByText(words).waitFor();
    await page.close();
  });

test("without JavaScript, the page asks for that alone", async () => {
  const page = await browser.newPage({ offline: true, javaScriptEnabled: false });
  await page.goto(PAGE);
  assert.match(await page.locator("#waiting").textContent(), /needs JavaScript turned on\.$/);
});
