// The page, opened from a file in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { LONG_RELEASE, moves, row, sketch } from "./sketch.js";

const root = mkdtempSync(`${tmpdir()}/page-`);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const shipped = () => JSON.parse(readFileSync("../../../results/matrix.json", "utf8"));
after(() => browser.close().then(() => rmSync(root, { recursive: true })));

async function open(results = sketch(), { address = "", viewport = { width: 1280, height: 720 } } = {}) {
  const folder = mkdtempSync(`${root}/results-`);
  writeFileSync(`${folder}/matrix.json`, JSON.stringify(results));
  mkdirSync(`${folder}/cells/run/kept`, { recursive: true });
  writeFileSync(`${folder}/cells/run/kept/replies #1.txt`, "what the server said");
  writeFileSync(`${folder}/index.html`, execFileSync("../../../target/debug/kubematrix", ["report", folder, "--format=html"], { maxBuffer: 1e9 }));
  const [page, surprises] = [await browser.newPage({ viewport, permissions: ["clipboard-read", "clipboard-write"] }), []];
  page.setDefaultTimeout(20_000);
  page.on("request", (request) => request.url().includes(folder) || surprises.push(request.url()));
  page.on("pageerror", (error) => surprises.push(error));
  page.on("dialog", (dialog) => surprises.push(dialog.message()) && dialog.dismiss());
  await page.goto(`file://${folder}/index.html${address}`);
  return {
    page,
    surprises,
    rows: () => page.locator("tr[data-name]:visible").evaluateAll((rows) => rows.map((it) => it.dataset.name)),
    cell: (label) => page.getByLabel(`${label}:`),
    panel: () => page.innerText("dialog[open]"),
    closed: () => page.waitForFunction(() => !document.querySelector("dialog").open && !history.state),
  };
}

test("filters lead to a cell of the shipped matrix, which shows the server's message", async () => {
  const { page, surprises, rows, cell, panel, closed } = await open(shipped());
  await page.fill("#name", "List-Map");
  await page.selectOption("#from", "1.29");
  await page.selectOption("#status", "fail");
  assert.deepEqual(await rows(), ["repro-list-map-key@1.0.0"]);
  await cell("repro-list-map-key@1.0.0 on 1.29").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.match(await panel(), /1\.0\.0 on 1\.30[^]*must have a default or be a required property[^]*Next:[^]*kubematrix run/);
  await page.keyboard.press("Escape");
  await closed();
  await page.waitForFunction(() => document.activeElement.ariaLabel?.includes("on 1.30"));
  assert.deepEqual(surprises, []);
});

test("every failure in the shipped matrix has a next step, and a refusal points at its field", () => {
  const failures = shipped().cells.flatMap((cell) => cell.findings).filter((it) => it.severity === "fail");
  assert.deepEqual(failures.filter((it) => !it.next), []);
  const { file, line } = failures.find((it) => it.message.includes("must have a default")).origin;
  assert.match(readFileSync(`../../../${file}`, "utf8").split("\n")[line - 1], /protocol/);
});

test("a cell links to the evidence that is there, and says so when none is", async () => {
  const { page, cell, panel, closed } = await open();
  await cell("metallb@v0.13.5 on 1.23").click();
  assert.match(await panel(), /No evidence files/);
  await page.click("text=Close");
  await closed();
  await cell("metallb@v0.13.5 on 1.22").click();
  await page.click("text=replies #1.txt");
  assert.equal(await page.innerText("body"), "what the server said");
});

test("a move between two versions lists the rows that break, with every cause", async () => {
  const { page, rows, panel } = await open();
  await page.selectOption("#to", "1.23");
  assert.match(await page.innerText("#shown"), /Choose a version/);
  await page.selectOption("#from", "1.21");
  assert.deepEqual(await rows(), ["metallb@v0.13.5", "gadget@2 (eks)"]);
  assert.match(await page.innerText("#shown"), /Of 45 releases working on 1\.21, 2 will break by 1\.23\. 1 of them went untested/);
  assert.match(await page.innerText("#breaks"), /v0\.13\.5 on 1\.22: refused \(and 60 more like it\)\n.*v0\.13\.5 on 1\.23: Widget a: cause of 1\.23/);
  await page.click("#breaks a");
  assert.match(await panel(), /v0\.13\.5 on 1\.22/);
});

test("a move to an untested version says so, and lists the removals that are known", async () => {
  const { page } = await open(moves(), { address: "#?from=1.23&to=1.27" });
  assert.match(await page.innerText("#shown"), /^1\.27 was not tested \(nor, on the way, 1\.24, 1\.25, 1\.26\), .* 1 is known to break by 1\.27/);
  assert.equal(await page.innerText("#breaks"), "doomed@1 from 1.25, as its cell on 1.23 shows: policy/v1beta1 goes");
});

test("a break is labelled with the step that fails, and marked if it is only on the way or only possible", async () => {
  const { page } = await open(moves(), { address: "#?from=1.21&to=1.23" });
  assert.match(await page.innerText("#breaks"), /detour@1 on 1\.22, only on the way \(it works on 1\.23\)/);
  assert.match(await page.innerText("#breaks"), /stored@1 in the cluster's upgrade from 1\.21 to 1\.22: not stored/);
  await page.selectOption("#to", "1.22");
  assert.match(await page.innerText("#breaks"), /detour@1 on 1\.22: [^]*unsure@1 may break from 1\.22, as it fails on 1\.23/);
  assert.match(await page.innerText("#shown"), /2 will break/);
});

test("a release that breaks is followed by the first later one that works, and by how its upgrade goes", async () => {
  const failed = { upgrades: [{ of: "operator", from: "1", to: "3", claim: "supported", status: "fail", depth: "manifests" }] };
  const [a, b] = ["a", "b"].map((operator) => (release, letters, more) => row({ operator, release }, letters, more));
  const cells = [a("1", "pf"), a("2", "fp"), a("3", "pp", { 1.21: failed }), b("1", "pf"), b("2", "fp")].flat();
  const { page } = await open({ format: 1, cells }, { address: "#?from=1.21&to=1.22" });
  assert.deepEqual(await page.locator("#breaks li", { hasText: "Instead" }).allInnerTexts(), [
    "Instead, a@3 works on 1.21 and 1.22. The upgrade to it fails on 1.21.",
    "Instead, b@2 works on 1.22, and is not known to work on 1.21. The upgrade to it from 1 was not tested.",
  ]);
});

test("the Name filter takes several names, with commas between them", async () => {
  const { page, rows } = await open();
  await page.fill("#name", "odd, metallb v0.13,");
  assert.deepEqual(await rows(), ["metallb@v0.13.5", "odd@1"]);
});

test("the header and the Status menu count alike, and the legend has every sign", async () => {
  const { page } = await open(shipped());
  const [, failures] = (await page.innerText("header")).match(/cells:[^.]* (\d+) fail/);
  assert.equal(await page.textContent("option[value=fail]"), `fail (${failures} cells)`);
  assert.match(await page.innerText("#legend"), /warn works, with findings[^]*flaky failed, then passed[^]*↑✓ its upgrade works/);
});

test('"I run" keeps the releases that fail there, and Tab enters the table at that version', async () => {
  const { page, rows } = await open(sketch(), { address: "#?from=1.22&name=metallb" });
  assert.equal((await rows())[0], "metallb@v0.13.5");
  await page.locator("main a[tabindex='0']").waitFor();
  await page.focus("#to");
  await page.keyboard.press("Tab");
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /v0\.13\.5 on 1\.22: fail/);
});

test("a repository's rows are grouped by cluster", async () => {
  const places = { web: ["prod"], dns: ["prod", "test"], mail: ["test"], shop: ["prod"] };
  const cells = Object.entries(places).flatMap(([operator, clusters]) => row({ operator, release: "1", clusters }, "p"));
  const { page, rows } = await open({ format: 1, cells });
  assert.deepEqual(await page.locator("tbody th").allInnerTexts(), ["prod, test", "dns@1", "prod", "web@1", "shop@1", "test", "mail@1"]);
  await page.selectOption("#cluster", "test");
  assert.deepEqual(await rows(), ["dns@1", "mail@1"]);
});

test("a move never reassures about a release that fails already, or about a name that matches nothing", async () => {
  const { page } = await open(sketch(), { address: "#?from=1.22&to=1.23&name=v0.13.5" });
  assert.equal(await page.innerText("#shown"), "Nothing here is known to work on 1.22. 1 release already fails on 1.22.");
  await page.fill("#name", "zzz");
  assert.equal(await page.innerText("#shown"), "No release matches.");
});

test("counts speak of what was tested and named, and nothing is called proven or claimed without cause", async () => {
  const { page, rows } = await open();
  await page.selectOption("#from", "1.27");
  assert.equal(await page.innerText("#shown"), "Nothing here was tested on 1.27");
  await page.selectOption("#from", "1.22");
  await page.fill("#name", "metallb");
  assert.equal(await page.innerText("#shown"), "1 of 2 releases tested on 1.22 works there; 1 fails");
  await page.selectOption("#from", "");
  await page.fill("#name", "metallb@0.13.5");
  assert.deepEqual(await rows(), ["metallb@v0.13.5"]);
  assert.match(await page.innerText("main"), /1\.21 \(manifests only\)/);
  assert.doesNotMatch(await page.innerText("body"), /Proven|Claim/);
  assert.match(await (await open(shipped())).page.innerText("thead"), /Claimed/);
});

test("a failed upgrade or uninstall shows in the cell, leads its panel, and has a filter", async () => {
  const { page, rows, cell, panel, closed } = await open();
  for (const [choice, row] of [["upgrade fails", "gadget@2"], ["uninstall fails", "gadget@2/helm"]]) {
    await page.selectOption("#status", choice);
    assert.deepEqual(await rows(), [row]);
  }
  await page.selectOption("#status", "");
  await cell("gadget@2 on 1.21").click();
  assert.match(await panel(), /Status\nThe operator upgrade from 1 to 2 fails\. A fresh install: pass/);
  await page.keyboard.press("Escape");
  await closed();
  const background = (label) => cell(label).evaluate((link) => getComputedStyle(link).backgroundImage);
  assert.match(await background("gadget@2 on 1.21"), /gradient/);
  assert.match(await background("gadget@2/helm on 1.21"), /gradient/);
  assert.equal(await background("gadget@2 on 1.22"), "none");
  await page.selectOption("#platform", "eks");
  assert.deepEqual(await rows(), ["gadget@2 (eks)"]);
});

test("flaky, error, partial, platform and changed cells say what they are", async () => {
  const { page, cell, panel, closed, surprises } = await open();
  await page.click("#changes summary");
  for (const [link, words] of [
    [cell("odd@1 on 1.21"), /flaky[^]*attempt 2/],
    [cell("odd@1 on 1.22"), /error[^]*etcd died/],
    [cell("odd@1 on 1.23"), /pass, partial/],
    [cell("gadget@2 (eks) on 1.21"), /An imitation.*-eks-1/],
    [page.locator("#changes a"), /metallb@v0\.13\.5 on 1\.22/],
  ]) {
    await link.click();
    assert.match(await panel(), words);
    await page.keyboard.press("Escape");
    await closed();
  }
  assert.deepEqual(surprises, []);
});

test("the address holds the filters, and Back and Close both return to the table", async () => {
  const { page, rows, cell, closed } = await open();
  await page.fill("#name", "metallb");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  for (let time = 0; time < 3; time += 1) {
    await cell("metallb@v0.13.5 on 1.22").click();
    await page.click("text=Close");
    await closed();
  }
  assert.equal(await entries(), before + 1);
  await page.goForward();
  await page.waitForSelector("dialog[open]");
  const shared = await open(sketch(), { address: new URL(page.url()).hash });
  assert.match(await shared.panel(), /v0\.13\.5 on 1\.22/);
  await shared.page.goBack();
  await shared.closed();
  assert.equal((await shared.rows()).length, 2);

  await page.goBack();
  await page.evaluate(() => (location.hash = "?name=odd"));
  await page.waitForSelector("tr[data-name^=odd]");
  await page.goBack();
  await page.waitForSelector("tr[data-name^=metallb]");
  assert.deepEqual([await page.inputValue("#name"), (await rows()).length], ["metallb", 2]);
});

test("a stale or damaged link says so", async () => {
  for (const [address, isLost] of [["#gone-1.20", true], ["#%E0%A4%A", true], ["#?from=1.99", true], ["#?from=1.22", false]]) {
    const { page, surprises, rows } = await open(sketch(), { address });
    assert.deepEqual([await page.isVisible("#lost"), (await rows()).length > 0, surprises], [isLost, true, []], address);
  }
});

test("the panel opens at its top, unfolds, copies, and survives a double click and a drag", async () => {
  const { page, cell, panel, closed } = await open();
  await cell("metallb@v0.13.5 on 1.22").dblclick();
  await page.click("text=Show 60 more like it");
  assert.match(await panel(), /other\.yaml:60: other 60/);
  await page.click("text=Copy");
  await page.waitForSelector("text=Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "kubematrix run 1.22");
  assert.ok((await page.locator("dialog").evaluate((it) => it.scrollTop)) > 0);
  await page.mouse.move(900, 400);
  await page.mouse.down();
  await page.mouse.move(100, 300);
  await page.mouse.up();
  assert.ok(await page.isVisible("dialog"));
  await page.mouse.click(100, 300);
  await closed();
  await cell("metallb@v0.13.5 on 1.22").click();
  assert.equal(await page.locator("dialog").evaluate((it) => it.scrollTop), 0);
});

test("names stay whole and in sight, and the legend is above the table", async () => {
  const { page } = await open();
  const box = (selector) => page.locator(selector).boundingBox();
  const lines = await page.locator(`th:text-is("${LONG_RELEASE}")`).evaluate((name) => {
    const text = document.createRange();
    text.selectNodeContents(name.firstChild);
    return text.getClientRects().length;
  });
  assert.equal(lines, 1);
  assert.ok((await box("#legend")).y < (await box("main")).y);
  await page.locator("main").evaluate((main) => (main.scrollTop = main.scrollHeight));
  const [name, table] = [await box('.group :text-is("many")'), await box("main")];
  assert.ok(name.y > table.y && name.y < table.y + 100);
});

test("on a phone the table starts in the upper half, under one notice, and the chosen version is on the screen", async () => {
  const { page } = await open(shipped(), { address: "#?from=1.30", viewport: { width: 375, height: 700 } });
  assert.ok((await page.locator("main").boundingBox()).y < 350);
  assert.equal(await page.locator("header .notice").count(), 1);
  const { x, width } = await page.locator("th.chosen").boundingBox();
  assert.ok(x > 100 && x + width < 375, `${x}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("the table is one Tab stop, arrows pass over missing cells, and Alt+Left is the browser's", async () => {
  const { page, cell } = await open();
  await cell("gadget@2/helm on 1.21").focus();
  await page.keyboard.press("ArrowRight");
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /helm on 1\.23/);
  assert.equal(await page.locator('main a:not([tabindex="-1"])').count(), 1);
  const isLeftAlone = (altKey) =>
    page.evaluate((altKey) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, bubbles: true, cancelable: true })), altKey);
  assert.deepEqual([await isLeftAlone(true), await isLeftAlone(false)], [true, false]);
});

test("markup in 10,000 cells stays text", async () => {
  const text = '</script><img src=x onerror=alert(1)>"|`]]><!--';
  const findings = [{ kind: "rejected", severity: "fail", message: text, quote: `\x1b[31m${text}` }];
  const cell = { ...sketch().cells[0], release: text, findings, reproduce: text, evidence: "javascript:alert(1)" };
  const cells = Array.from({ length: 10_000 }, (_, n) => ({ ...cell, operator: `${text}${Math.floor(n / 20)}`, kubernetes: `1.${17 + (n % 20)}` }));
  const { page, surprises, rows } = await open({ format: 1, cells });
  await page.fill("#name", `${text}499`);
  assert.deepEqual(await rows(), [`${text}499@${text}`]);
  await page.locator("main a:visible").first().click();
  assert.equal(await page.innerText("dialog[open] article pre"), text);
  assert.equal(await page.locator("img, dialog a").count(), 0);
  assert.deepEqual(surprises, []);
});

test("in a real run's page, the evidence is readable with no charset and the copied command runs", async (context) => {
  const [project, elsewhere] = ["project", "elsewhere"].map((name) => mkdtempSync(`${tmpdir()}/${name} `));
  context.after(() => [project, elsewhere].forEach((folder) => rmSync(folder, { recursive: true })));
  writeFileSync(`${project}/app.toml`, '[[operator]]\nname = "app"\ninstall = ["größe.yaml"]');
  writeFileSync(`${project}/größe.yaml`, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
  const env = { ...process.env, KUBEMATRIX_SOURCES: "conda-forge", PATH: `${resolve("../../../target/debug")}:${process.env.PATH}` };
  execFileSync("kubematrix", ["run", "1.25", "--config", `${project}/app.toml`], { cwd: elsewhere, env, stdio: "pipe" });

  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ body: readFileSync(`${elsewhere}/results${pathname}`), contentType: pathname.endsWith("html") ? "text/html" : "text/plain" });
  });
  await page.goto("http://localhost/index.html");
  await page.click("main a");
  assert.match(await page.innerText("dialog"), /In the directory that holds app\.toml/);
  await page.click("text=Copy");
  await page.waitForSelector("text=Copied");
  const command = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(execFileSync("sh", ["-c", command], { cwd: project, env, stdio: "pipe" }).toString(), /1 pass/);
  await page.click("dialog a");
  assert.match(await page.innerText("body"), /größe\.yaml:1: v1 ConfigMap.*accepted/);
});
