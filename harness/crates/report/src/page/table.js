// Filtering the table, and moving through it with the keyboard.

/**
 * @typedef {{name: string, platform: string, status: string, from: string, to: string}} Filters
 * @typedef {{row: HTMLTableRowElement, links: HTMLAnchorElement[]}} Row
 */

const versions = [...document.querySelectorAll("thead [data-version]")].map((head) => head.getAttribute("data-version") ?? "");
/** @type {Row[]} */
const rows = [...document.querySelectorAll("tr")].filter((row) => row.dataset.name).map((row) => ({ row, links: [...row.querySelectorAll("a")] }));

/** @param {HTMLAnchorElement} link */
const cellOf = (link) => /** @type {Cell} */ (cells.get(link.hash.slice(1)));
/** @param {Verdict} it */
const works = (it) => ["pass", "warn"].includes(it.status);
/** @param {Verdict} it */
const hasVerdict = (it) => !["untested", "error"].includes(it.status);
/** @param {number} n */
const releases = (n) => `${n} release${n === 1 ? "" : "s"}`;
/** @param {Row} it @param {string} version */
const cellOn = (it, version) => it.links.map(cellOf).find((cell) => cell.kubernetes === version);

/** A failed upgrade or uninstall counts as `fail` too. @param {Cell} cell @param {string} status */
const hasStatus = (cell, status) =>
  cell.status === status || (status === "fail" && [...(cell.upgrades ?? []), cell.uninstall].some((it) => it?.status === "fail"));

/** Each cause that breaks a row on the way, with the first finding and cell that show it. @param {Row} it @param {string[]} way */
function breaks(it, way) {
  /** @type {Map<string, [Finding, HTMLAnchorElement]>} */
  const causes = new Map();
  for (const link of it.links.filter((link) => way.includes(cellOf(link).kubernetes))) {
    const cell = cellOf(link);
    const steps = (cell.upgrades ?? []).filter((step) => step.of === "cluster" && way.includes(step.to));
    const failed = [cell, ...steps].filter((verdict) => verdict.status === "fail");
    for (const found of failed.flatMap((verdict) => verdict.findings).filter((found) => found.severity === "fail")) {
      if (!causes.has(found.cause ?? found.message)) causes.set(found.cause ?? found.message, [found, link]);
    }
  }
  return causes;
}

/** Lists what breaks between two versions. @param {Row[]} named @param {string} from @param {string} to @returns {[Row[], string]} */
function compare(named, from, to) {
  const way = versions.slice(versions.indexOf(from), versions.indexOf(to) + 1);
  if (!from || way.length < 2) return [named, `Choose a version under "I run" that is older than ${to}.`];
  const working = named.filter((it) => it.links.map(cellOf).some((cell) => cell.kubernetes === from && works(cell)));
  const broken = working.filter((it) => breaks(it, way).size > 0);
  const unknown = working.filter((it) => !broken.includes(it) && !hasVerdict(cellOn(it, to) ?? { status: "untested", findings: [] }));
  byId("breaks").append(...broken.flatMap((it) => [...breaks(it, way).values()].map(([found, link]) =>
    element("li", {}, element("a", { href: link.hash }, `${it.row.dataset.name} on ${cellOf(link).kubernetes}`), `: ${found.message}`))));
  const doubt = unknown.length ? ` ${unknown.length} of them went untested on ${to}.` : "";
  const failing = named.filter((it) => cellOn(it, from)?.status === "fail").length;
  const already = failing ? ` ${releases(failing)} already ${failing === 1 ? "fails" : "fail"} on ${from}.` : "";
  if (working.length === 0) return [named, `Nothing here is known to work on ${from}.${already}`];
  return [broken, `Of ${releases(working.length)} working on ${from}, ${broken.length} will break by ${to}.${doubt}${already}`];
}

/** @param {Row[]} named @param {Filters} filters @param {(cell: Cell) => boolean} matches @returns {[Row[], string]} */
function select(named, { from, status }, matches) {
  const shown = named.filter((it) => it.links.map(cellOf).some(matches));
  if (!from) return [shown, `${shown.length} of ${releases(status ? named.length : rows.length)}`];
  if (status) return [shown, `${shown.length} of ${releases(named.length)} ${shown.length === 1 ? "has" : "have"} the status ${status} on ${from}`];
  const tested = named.filter((it) => it.links.map(cellOf).some((cell) => cell.kubernetes === from && hasVerdict(cell))).length;
  const rest = tested < named.length ? `, and ${named.length - tested} went untested` : "";
  return tested ? [shown, `${shown.length} of ${releases(tested)} tested on ${from} ${shown.length === 1 ? "works" : "work"} there${rest}`] : [named, `Nothing here was tested on ${from}`];
}

/** Just one cell is a Tab stop, and the arrow keys reach the others. @param {HTMLElement | undefined} link */
function makeTabStop(link) {
  document.querySelector('main a[tabindex="0"]')?.setAttribute("tabindex", "-1");
  link?.setAttribute("tabindex", "0");
}

/** @param {Filters} filters */
function filterTable(filters) {
  const { name, platform, status, from, to } = filters;
  const words = name.toLowerCase().split(/[@\s]+/);
  const named = rows.filter(({ row }) =>
    words.every((word) => row.dataset.name?.toLowerCase().includes(word)) && (!platform || row.dataset.platform === platform));
  // A version with no status asks what works there.
  const matches = (/** @type {Cell} */ cell) => (!from || cell.kubernetes === from) && (status ? hasStatus(cell, status) : !from || works(cell));
  byId("breaks").replaceChildren();
  const [chosen, sentence] = to ? compare(named, from, to) : select(named, filters, matches);
  const shown = new Set(chosen);
  for (const it of rows) {
    it.row.hidden = !shown.has(it);
    for (const link of it.links) link.parentElement?.classList.toggle("dimmed", !to && !matches(cellOf(link)));
  }
  for (const group of document.querySelectorAll("tbody")) group.hidden = !group.querySelector("[data-name]:not([hidden])");
  byId("shown").textContent = named.length ? sentence : "No release matches.";
  byId("breaks").hidden = !byId("breaks").hasChildNodes();
  /** @type {HTMLSelectElement} */ (byId("status")).disabled = Boolean(to);
  makeTabStop(chosen[0]?.links[0]);
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  for (const head of document.querySelectorAll("th")) {
    head.classList.toggle("chosen", [from, to].includes(head.dataset.version ?? "none"));
    const isInView = head.offsetLeft + head.offsetWidth < main.clientWidth;
    if (head.dataset.version === (to || from)) main.scrollLeft = isInView ? 0 : head.offsetLeft + head.offsetWidth * 1.2 - main.clientWidth;
  }
}

addEventListener("focusin", ({ target }) => target instanceof HTMLElement && target.matches("main a") && makeTabStop(target));
addEventListener("keydown", (event) => {
  const from = event.target instanceof Element && event.target.closest("td");
  if (!from || !event.key.startsWith("Arrow") || event.altKey || event.ctrlKey || event.metaKey) return;
  const down = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
  const right = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  const visible = rows.map((it) => it.row).filter((row) => !row.hidden);
  let [row, column, next] = [visible.findIndex((it) => it.contains(from)), from.cellIndex, /** @type {?HTMLElement} */ (from)];
  // A row may have no cell for some version.
  do next = visible[(row += down)]?.cells[(column += right)];
  while (next && !next.querySelector("a"));
  next?.querySelector("a")?.focus();
  event.preventDefault();
});
