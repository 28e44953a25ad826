// What breaks on a move from one version to another.

/**
 * @typedef {{row: HTMLTableRowElement, links: HTMLAnchorElement[], cells: Cell[]}} Row
 * @typedef {{link: HTMLAnchorElement, where: string, message: string, isCertain: boolean}} Break
 */

/** @param {string} version */
const minorOf = (version) => Number(version.split(".")[1]);
/** @param {Verdict | undefined} it */
const works = (it) => it?.status === "pass" || it?.status === "warn";
/** @param {Verdict | undefined} it */
const hasVerdict = (it) => it !== undefined && it.status !== "untested" && it.status !== "error";
/** @param {number} n */
const releases = (n) => `${n} release${n === 1 ? "" : "s"}`;
/** @param {Row} it @param {string} version */
const cellOn = (it, version) => it.cells.find((cell) => cell.kubernetes === version);

/** Where a finding stops a move that ends on `to`. It may have been seen on a version outside the move.
 * @param {Finding} found @param {Cell} cell @param {string} to @returns {{where: string, isCertain: boolean}} */
function placeOf(found, cell, to) {
  const isOnTheWay = minorOf(cell.kubernetes) <= minorOf(to);
  if (found.severity === "fail" && isOnTheWay) return { where: `on ${cell.kubernetes}`, isCertain: true };
  if (found.deadline) return { where: `from ${found.breaks}, as its cell on ${cell.kubernetes} shows`, isCertain: true };
  return { where: `may break from ${found.breaks}, as it fails on ${cell.kubernetes}`, isCertain: false };
}

/** Each cause once, in the first cell that shows it. @param {Row} it @param {string} from @param {string} to @returns {Break[]} */
function breaksOf(it, from, to) {
  const isPassed = (/** @type {string} */ version) => minorOf(version) > minorOf(from) && minorOf(version) <= minorOf(to);
  const aside = works(cellOn(it, to)) ? `, only on the way (it works on ${to})` : "";
  /** @type {Map<string, Break>} */
  const causes = new Map();
  /** @param {Finding} found @param {number} index @param {{where: string, isCertain: boolean}} place */
  const add = (found, index, place) => {
    if (!causes.has(found.cause ?? found.message)) causes.set(found.cause ?? found.message, { link: it.links[index], message: found.message, ...place });
  };
  for (const [index, cell] of it.cells.entries()) {
    if (minorOf(cell.kubernetes) < minorOf(from)) continue;
    for (const found of cell.findings.filter((found) => found.breaks && isPassed(found.breaks))) {
      const place = placeOf(found, cell, to);
      add(found, index, { ...place, where: place.where + aside });
    }
    for (const step of (cell.upgrades ?? []).filter((step) => step.of === "cluster" && step.status === "fail" && isPassed(step.to))) {
      const place = { where: `in the cluster's upgrade from ${step.from} to ${step.to}`, isCertain: true };
      for (const found of step.findings.filter((found) => found.severity === "fail")) add(found, index, place);
    }
  }
  return [...causes.values()];
}

/** The first later release that works on `to`, and if possible before the move too. @param {Row} it @param {string} from @param {string} to */
function wayOut(it, from, to) {
  const own = it.cells[0];
  const isAlike = (/** @type {Cell} */ cell) => cell.operator === own.operator && cell.variant === own.variant && cell.platform === own.platform;
  const later = rows.slice(rows.indexOf(it) + 1).filter((other) => isAlike(other.cells[0]) && works(cellOn(other, to)));
  const other = later.find((other) => works(cellOn(other, from))) ?? later[0];
  if (!other || works(cellOn(it, to))) return [];
  const isReady = works(cellOn(other, from));
  const version = isReady ? from : to;
  const upgrade = cellOn(other, version)?.upgrades?.find((step) => step.of === "operator" && step.from === own.release && hasVerdict(step));
  const link = other.links[other.cells.findIndex((cell) => cell.kubernetes === version)];
  const where = isReady ? `${from} and ${to}` : `${to}, and is not known to work on ${from}`;
  const how = upgrade ? `The upgrade to it ${upgrade.status === "fail" ? "fails" : "works"} on ${version}.` : `The upgrade to it from ${own.release} was not tested.`;
  return [element("li", {}, "Instead, ", element("a", { href: link.hash }, `${other.row.dataset.name}`), ` works on ${where}. ${how}`)];
}

/** @param {Row[]} working @param {string} from @param {string} to @returns {string} */
function untestedWay(working, from, to) {
  const way = Array.from({ length: minorOf(to) - minorOf(from) }, (_, step) => `1.${minorOf(from) + step + 1}`);
  const gaps = way.filter((version) => !working.some((it) => hasVerdict(cellOn(it, version))));
  const before = gaps.filter((version) => version !== to).join(", ");
  if (gaps.includes(to)) return `${to} was not tested${before && ` (nor, on the way, ${before})`}, so more may break than is known. `;
  return before && `Not tested on the way: ${before}. `;
}

/** Lists what breaks, and returns those rows with a sentence. @param {Row[]} named @param {string} from @param {string} to @returns {[Row[], string]} */
function compare(named, from, to) {
  if (!from || minorOf(from) >= minorOf(to)) return [named, `Choose a version under "I run" that is older than ${to}.`];
  const failing = named.filter((it) => cellOn(it, from)?.status === "fail").length;
  const already = failing ? ` ${releases(failing)} already ${failing === 1 ? "fails" : "fail"} on ${from}.` : "";
  const working = named.filter((it) => works(cellOn(it, from)));
  if (working.length === 0) return [named, `Nothing here is known to work on ${from}.${already}`];

  const listed = new Map(working.map((it) => /** @type {[Row, Break[]]} */ ([it, breaksOf(it, from, to)])).filter(([, breaks]) => breaks.length));
  for (const [broken, breaks] of listed) {
    const items = breaks.map((it) => element("li", {}, element("a", { href: it.link.hash }, `${broken.row.dataset.name} ${it.where}`), `: ${it.message}`));
    byId("breaks").append(...items, ...wayOut(broken, from, to));
  }
  const broken = [...listed.values()].filter((breaks) => breaks.some((it) => it.isCertain)).length;
  const isTested = working.some((it) => hasVerdict(cellOn(it, to)));
  const unknown = working.filter((it) => !listed.has(it) && !hasVerdict(cellOn(it, to))).length;
  const outcome = isTested ? `${broken} will break` : `${broken || "none"} ${broken > 1 ? "are" : "is"} known to break`;
  const doubt = isTested && unknown ? ` ${unknown} of them went untested on ${to}.` : "";
  return [[...listed.keys()], `${untestedWay(working, from, to)}Of ${releases(working.length)} working on ${from}, ${outcome} by ${to}.${doubt}${already}`];
}
