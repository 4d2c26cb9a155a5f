// Reads PDFs with poppler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** Only the heads of matches are red. */
function hasMatches(file, page) {
  const image = execFileSync("pdftoppm", ["-r", "30", "-f", page, "-l", page, file]);
  for (let at = image.length - 3; at > 0; at -= 3)
    if (image[at] > 150 && image[at + 1] < 80) return true;
  return false;
}

/**
 * Each page's characters, in an order that does not depend on how its lines were found. Every page
 * must also show matches.
 */
export function pagesOf(file) {
  const text = execFileSync("pdftotext", ["-raw", file, "-"], { encoding: "utf8" });
  const pages = text.split("\f").slice(0, -1);
  assert.ok(pages.length > 0);
  for (let page = 1; page <= pages.length; page++)
    assert.ok(hasMatches(file, String(page)), `page ${page} has no matches`);
  return pages.map((page) => [...page.normalize("NFKC").replace(/\s/g, "")].sort().join(""));
}
