// Filtering the table, and moving through it with the keyboard.

/** @typedef {{name: string, platform: string, cluster: string, status: string, from: string, to: string}} Filters */

/** @type {Row[]} */
const rows = [...document.querySelectorAll("tr")].filter((row) => row.dataset.name).map((row) => {
  const links = [...row.querySelectorAll("a")];
  return { row, links, cells: links.map((link) => /** @type {Cell} */ (cells.get(link.getAttribute("href")?.slice(1) ?? ""))) };
});

/** @param {Cell} cell @param {string} choice One of the Status menu's. */
function hasStatus(cell, choice) {
  if (choice === "upgrade fails") return (cell.upgrades ?? []).some((it) => it.status === "fail");
  if (choice === "uninstall fails") return cell.uninstall?.status === "fail";
  return cell.status === choice;
}

/** @param {Row[]} named @param {string} version @returns {string} */
function outcomesOn(named, version) {
  const tested = named.map((it) => cellOn(it, version)).filter(hasVerdict);
  if (tested.length === 0) return `Nothing here was tested on ${version}`;
  const working = tested.filter(works).length;
  const failing = tested.filter((cell) => cell?.status === "fail").length;
  const parts = [
    `${working} of ${releases(tested.length)} tested on ${version} ${working === 1 ? "works" : "work"} there`,
    failing && `${failing} ${failing === 1 ? "fails" : "fail"}`,
    tested.length < named.length && `${named.length - tested.length} went untested`,
  ];
  return parts.filter(Boolean).join("; ");
}

/** @param {Row[]} named @param {Filters} filters @param {(cell: Cell) => boolean} matches @returns {[Row[], string]} */
function select(named, { from, status }, matches) {
  if (!status) return [named, from ? outcomesOn(named, from) : `${named.length} of ${releases(rows.length)}`];
  const shown = named.filter((it) => it.cells.some(matches));
  return [shown, `${shown.length} of ${releases(named.length)}${from && ` on ${from}`}: ${status}`];
}

/** Just one cell is a Tab stop, and the arrow keys reach the others. @param {HTMLElement | undefined} link */
function makeTabStop(link) {
  document.querySelector('main a[tabindex="0"]')?.setAttribute("tabindex", "-1");
  link?.setAttribute("tabindex", "0");
}

/** @param {Filters} filters */
function filterTable(filters) {
  const { name, platform, cluster, status, from, to } = filters;
  const names = name.toLowerCase().split(/,(?=\s*[^,\s])/).map((one) => one.split(/[@,\s]+/));
  const isNamed = (/** @type {Row} */ { row, cells }) =>
    names.some((words) => words.every((word) => row.dataset.name?.toLowerCase().includes(word))) &&
    (!platform || row.dataset.platform === platform) &&
    (!cluster || cells[0].clusters?.includes(cluster));
  const named = rows.filter(isNamed);
  const matches = (/** @type {Cell} */ cell) => (!from || cell.kubernetes === from) && (!status || hasStatus(cell, status));
  byId("breaks").replaceChildren();
  const [chosen, sentence] = to ? compare(named, from, to) : select(named, filters, matches);
  const shown = new Set(chosen);
  for (const it of rows) it.row.toggleAttribute("hidden", !shown.has(it));
  for (const it of chosen) it.links.forEach((link, index) => link.classList.toggle("dimmed", !to && !matches(it.cells[index])));
  for (const group of document.querySelectorAll("tbody")) group.toggleAttribute("hidden", !group.querySelector("[data-name]:not([hidden])"));
  byId("shown").textContent = named.length ? sentence : "No release matches.";
  byId("breaks").hidden = !byId("breaks").hasChildNodes();
  /** @type {HTMLSelectElement} */ (byId("status")).disabled = Boolean(to);
  const entrance = chosen.find((it) => it.cells.some(matches));
  makeTabStop(entrance?.links[entrance.cells.findIndex(matches)] ?? chosen[0]?.links[0]);
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const heads = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("th[data-version]"))];
  for (const head of heads) head.classList.toggle("chosen", [from, to].includes(head.dataset.version ?? "none"));
  const head = heads.find((it) => it.dataset.version === (to || from));
  if (head) main.scrollLeft = head.offsetLeft + head.offsetWidth < main.clientWidth ? 0 : head.offsetLeft + head.offsetWidth * 1.2 - main.clientWidth;
}

// On a phone the legend would push the table off the first screen.
byId("legend").toggleAttribute("open", !matchMedia("(width < 40rem)").matches);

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
