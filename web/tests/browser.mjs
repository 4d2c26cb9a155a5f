// Finds the browser and the page. CHROMIUM names another browser than the one on the path.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = resolve(ROOT, process.env.BUILD ?? "build");
export const PAGE = pathToFileURL(join(BUILD, "web/index.html")).href;

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** Waits until the page has started, and all of its work is done. */
export async function settle(page) {
  await page.locator("main").waitFor();
  await page.evaluate(async () => {
    for (let quiet = 0; quiet < 2;) {
      await new Promise((resume) => setTimeout(resume, 5));
      quiet = document.querySelector('[aria-busy="true"]') ? 0 : quiet + 1;
    }
  });
}
