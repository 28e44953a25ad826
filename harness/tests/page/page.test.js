// The page, opened from a file in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const folder = mkdtempSync(`${tmpdir()}/page-`);
const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
const browser = await chromium.launch({ executablePath });
const record = () => JSON.parse(readFileSync("../../../results/matrix.json", "utf8"));
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

async function open(results) {
  writeFileSync(`${folder}/matrix.json`, JSON.stringify(results));
  const html = execFileSync("../../../target/debug/kubematrix", ["report", folder, "--format=html"], { maxBuffer: 1e9 });
  writeFileSync(`${folder}/index.html`, html);
  const [page, surprises] = [await browser.newPage(), []];
  page.on("request", (request) => request.url().includes(`${folder}/index.html`) || surprises.push(request.url()));
  page.on("pageerror", (error) => surprises.push(error));
  page.on("dialog", (dialog) => surprises.push(dialog.message()) && dialog.dismiss());
  await page.goto(`file://${folder}/index.html`);
  return { page, surprises, rows: () => page.locator("tr[data-name]:visible").evaluateAll((rows) => rows.map((it) => it.dataset.name)) };
}

test("filters lead to a cell, whose link shows the server's message", async () => {
  const { page, surprises, rows } = await open(record());
  await page.fill("#name", "List-Map");
  assert.deepEqual(await rows(), ["repro-list-map-key@1.0.0", "repro-list-map-key@1.0.1"]);
  await page.selectOption("#version", "1.29");
  assert.deepEqual(await rows(), ["repro-list-map-key@1.0.1"]);
  await page.selectOption("#status", "fail");
  assert.deepEqual(await rows(), ["repro-list-map-key@1.0.0"]);

  await page.getByLabel("repro-list-map-key@1.0.0 on 1.29").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.waitForSelector("dialog[open]");
  const linked = await browser.newPage();
  await linked.goto(page.url());
  assert.match(await linked.innerText("dialog[open]"), /1\.0\.0 on 1\.30[^]*must have a default or be a required property[^]*kubematrix run/);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => location.hash === "" && document.activeElement.ariaLabel?.includes("on 1.30"));
  assert.deepEqual(surprises, []);
});

test("markup in 5,000 cells stays text", async () => {
  const text = '</script><img src=x onerror=alert(1)>"|`]]><!--';
  const findings = [{ kind: "rejected", severity: "fail", message: text, quote: `\x1b[31m${text}` }];
  const cell = { ...record().cells[0], release: text, findings, reproduce: text };
  const cells = Array.from({ length: 5000 }, (_, n) => ({ ...cell, operator: `${text}${Math.floor(n / 20)}`, kubernetes: `1.${17 + (n % 20)}` }));
  const { page, surprises, rows } = await open({ format: 1, cells });
  await page.fill("#name", `${text}249`);
  assert.deepEqual(await rows(), [`${text}249@${text}`]);
  await page.locator("main a:visible").first().click();
  assert.equal(await page.innerText("dialog[open] article pre"), text);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(surprises, []);
});
