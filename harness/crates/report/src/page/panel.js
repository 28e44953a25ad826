// The panel that shows one cell. Results only ever enter the page as text nodes.
// This file, move.js, table.js and address.js are joined, in that order, into the page's one script.

/**
 * @typedef {{message: string, origin?: {file: string, line: number}}} Occurrence
 * @typedef {Occurrence & {kind: string, severity: string, cause?: string, quote?: string, next?: string,
 *   ignored_because?: string, others?: Occurrence[], objects?: string[], deadline?: string, breaks?: string,
 *   only_on_platform?: boolean, forecast?: {disproved_on?: string}}} Finding
 * @typedef {{name: string, status: string, reason?: string, tests?: Outcome[]}} Outcome
 * @typedef {{status: string, cause?: string, seconds: number, alone?: boolean}} Attempt
 * @typedef {{status: string, reason?: string, findings: Finding[], scenarios?: Outcome[],
 *   notes?: string[], unchecked?: string[], attempts?: Attempt[]}} Verdict
 * @typedef {{kind: string, name: string}} Made
 * @typedef {{object: string, refusal?: string, conditions: Record<string, string>, made: Made[]}} Sample
 * @typedef {{each: Sample[], unowned: Made[], compared_with: string[]}} Samples
 * @typedef {Verdict & {of: string, from: string, to: string}} Upgrade
 * @typedef {Verdict & {operator: string, release: string, variant?: string, platform?: string, traits?: string[], clusters?: string[],
 *   kubernetes: string, claim: string, claim_is_assumed?: boolean, depth: string, partial: boolean, provider: string,
 *   server_version: ?string, started: string, seconds: number, reproduce: string, reproduce_beside?: string, upgrades?: Upgrade[],
 *   images?: Record<string, string>, samples?: Samples, uninstall?: Verdict, evidence?: string, files: string[]}} Cell
 * @typedef {Node | string | false | undefined} Child
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, Cell>} */
const cells = new Map(Object.entries(JSON.parse(byId("cells").textContent ?? "{}")));
const dialog = /** @type {HTMLDialogElement} */ (byId("detail"));

/** @param {string} tag @param {object} properties @param {Child[]} children @returns {HTMLElement} */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/** @param {Child[]} children */
const paragraph = (...children) => element("p", {}, ...children);
/** @param {Child[]} items */
const list = (items) => element("ul", {}, ...items.map((item) => element("li", {}, item)));
/** @param {string} heading @param {HTMLElement[]} items @returns {HTMLElement[]} */
const section = (heading, items) => (items.length ? [element("h3", {}, heading), ...items] : []);
/** @param {Occurrence} it */
const placed = ({ origin, message }) => (origin ? `${origin.file}${origin.line ? `:${origin.line}` : ""}: ${message}` : message);

/** @param {Finding} it @returns {HTMLElement} */
function finding(it) {
  const others = it.others?.map(placed) ?? it.objects?.slice(1) ?? [];
  return element("article", { className: it.severity },
    element("b", {}, `${it.severity}: ${it.kind}`),
    paragraph(placed(it)),
    others.length > 0 && element("details", {}, element("summary", {}, `Show ${others.length} more like it`), list(others)),
    it.quote && element("pre", {}, it.quote),
    it.ignored_because && paragraph(`Ignored because: ${it.ignored_because}`),
    it.only_on_platform && paragraph("Stock Kubernetes does not have this finding."),
    it.forecast?.disproved_on && paragraph(`The same release works on ${it.forecast.disproved_on} without this API.`),
    it.next && paragraph(`Next: ${it.next}`));
}

/** @param {Outcome} it @param {HTMLElement[]} details @returns {HTMLElement} */
function outcome(it, details = []) {
  return element("article", { className: it.status },
    element("b", {}, it.status), ` ${it.name}`, it.reason && `: ${it.reason}`, ...(it.tests ?? []).map((test) => outcome(test)), ...details);
}

/** @param {Attempt} it @param {number} index @returns {HTMLElement} */
const attempt = (it, index) =>
  outcome({ ...it, name: `attempt ${index + 1}${it.alone ? ", alone" : ""} (${it.seconds.toFixed(1)} s)`, reason: it.cause });

/** @param {Verdict} it @returns {HTMLElement[]} */
const details = (it) => [
  ...section("Findings", it.findings.map(finding)),
  ...section("Scenarios", (it.scenarios ?? []).map((scenario) => outcome(scenario))),
  ...section("Not checked", (it.unchecked ?? []).map((text) => paragraph(text))),
  ...section("Attempts", (it.attempts ?? []).map(attempt)),
  ...section("Notes", (it.notes ?? []).map((text) => paragraph(text))),
];

/** @param {Samples} it @returns {HTMLElement[]} */
function samples(it) {
  const made = (/** @type {Made[]} */ objects) => objects.map(({ kind, name }) => `${kind} ${name}`).join(", ");
  const lines = it.each.map((sample) => {
    const conditions = Object.entries(sample.conditions).map(([type, status]) => `${type}=${status}`);
    const parts = [sample.refusal && `refused: ${sample.refusal}`, ...conditions, sample.made.length && `made ${made(sample.made)}`];
    return `${sample.object}: ${parts.filter(Boolean).join("; ") || "accepted"}`;
  });
  return [
    paragraph(it.compared_with.length ? `Compared with ${it.compared_with.join(", ")}.` : "No other version in these results has them."),
    list(it.unowned.length ? [...lines, `Made with no owner: ${made(it.unowned)}`] : lines),
  ];
}

/** What each evidence file holds, the most telling first. An upgrade's files end in the same names. */
const EVIDENCE = Object.entries({
  "operator.log": "what the operator logged",
  "replies.txt": "the server's reply to each object",
  "scripts.log": "the output of the scenarios' commands",
  "objects.yaml": "the objects as they were at the failure",
  "requests.txt": "the operator's requests",
  "events.txt": "the cluster's events",
  "pods.log": "what other Pods logged",
  "pods.txt": "the status of each Pod",
  "timeline.jsonl": "all that was recorded",
  "cluster.txt": "whether the cluster was new or reset",
});

/** @param {Cell} cell @returns {HTMLElement} */
function evidence(cell) {
  if (cell.files.length === 0) return paragraph("No evidence files are stored beside this page for this cell.");
  const described = cell.files.map((file) => ({ file, rank: EVIDENCE.findIndex(([name]) => file.endsWith(name)) }));
  described.sort((a, b) => Number(a.rank < 0) - Number(b.rank < 0) || a.rank - b.rank || a.file.length - b.file.length);
  return list(described.map(({ file, rank }) =>
    element("span", {}, element("a", { href: `${cell.evidence}/${encodeURIComponent(file)}` }, file), rank >= 0 && `: ${EVIDENCE[rank][1]}`)));
}

/** @param {Upgrade} it */
const upgradeName = (it) => `${it.of} upgrade from ${it.from} to ${it.to}`;

/** A cell's status is that of a fresh install, which would mislead alone if something else fails. @param {Cell} cell */
function statusOf(cell) {
  const failing = (cell.upgrades ?? []).filter((it) => it.status === "fail").map(upgradeName);
  if (cell.uninstall?.status === "fail") failing.push("uninstall");
  const own = `${cell.status}${cell.partial ? ", partial" : ""}`;
  return failing.length ? `${failing.map((name) => `The ${name} fails.`).join(" ")} A fresh install: ${own}` : own;
}

/** @param {string} text @returns {HTMLElement[]} */
function command(text) {
  const [shown, button] = [element("pre", {}, text), element("button", { type: "button" }, "Copy")];
  button.addEventListener("click", async () => {
    // A page served without TLS has no clipboard, and the selection is then all that can be offered.
    getSelection()?.selectAllChildren(shown);
    await navigator.clipboard?.writeText(text);
    button.textContent = navigator.clipboard ? "Copied" : "Selected";
  });
  return [shown, button];
}

/** @param {Cell} cell */
function showPanel(cell) {
  const facts = [
    ["Status", statusOf(cell)],
    ["Clusters", cell.clusters?.join(", ")],
    ["Claim", !cell.claim_is_assumed && cell.claim],
    ["Reason", cell.reason],
    ["Depth", cell.server_version && `${cell.depth}: ${byId(`depth-${cell.depth}`).textContent}`],
    ["Server", cell.server_version && `${cell.server_version} on the ${cell.provider} provider`],
    ["Images", Object.entries(cell.images ?? {}).map((image) => image.join(" ")).join(", ")],
    ["Platform", cell.traits && `An imitation, in which no vendor's own software ran. It has: ${cell.traits.join("; ")}.`],
    ["Ran", cell.server_version && `${cell.started}, for ${cell.seconds.toFixed(1)} s`],
  ].flatMap(([label, value]) => (label && value ? [element("dt", {}, label), element("dd", {}, value)] : []));
  const edition = `${cell.release}${cell.variant ? `/${cell.variant}` : ""}${cell.platform ? ` (${cell.platform})` : ""}`;
  const upgrades = (cell.upgrades ?? []).map((it) => outcome({ ...it, name: upgradeName(it) }, details(it)));
  const uninstall = cell.uninstall ? [outcome({ ...cell.uninstall, name: "uninstall" }, details(cell.uninstall))] : [];
  const afterwards = [...section("Upgrades", upgrades), ...section("Uninstall", uninstall)];
  const fresh = [...details(cell), ...section("Samples", cell.samples ? samples(cell.samples) : [])];
  const failsAfterwards = [...(cell.upgrades ?? []), cell.uninstall].some((it) => it?.status === "fail");
  const place = cell.reproduce_beside ? [paragraph(`In the directory that holds ${cell.reproduce_beside}:`)] : [];
  byId("title").textContent = `${cell.operator}@${edition} on ${cell.kubernetes}`;
  byId("body").replaceChildren(
    element("dl", {}, ...facts),
    ...(failsAfterwards ? [...afterwards, ...fresh] : [...fresh, ...afterwards]),
    ...section("Evidence", [evidence(cell)]),
    ...section("Reproduce", cell.reproduce ? [...place, ...command(cell.reproduce)] : []),
  );
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

// Only a single press outside the panel closes it: not the second click on a cell, nor the end of a dragged selection.
dialog.addEventListener("mousedown", (event) => {
  if (event.detail === 1 && event.target === dialog && event.clientX < dialog.getBoundingClientRect().left) {
    event.preventDefault();
    dialog.close();
  }
});
