// The address holds all of the page's state, as `#CELL?FILTERS`. The open panel is one entry of the history, above the table's.

const form = /** @type {HTMLFormElement} */ (byId("filters"));
const controls = /** @type {HTMLInputElement[]} */ ([...form.elements]);

/** @param {string} cell @returns {string} */
function address(cell) {
  const query = new URLSearchParams(controls.filter((it) => it.value).map((it) => [it.name, it.value])).toString();
  return cell || query ? `#${cell}${query && `?${query}`}` : location.pathname + location.search;
}

/** @param {string} id */
function openCell(id) {
  history.pushState({ isPanel: true }, "", address(id));
  showPanel(/** @type {Cell} */ (cells.get(id)));
}

const applyFilters = () => filterTable(/** @type {Filters} */ (Object.fromEntries(controls.map((it) => [it.name, it.value]))));

/** The cell whose panel was open last, to which the focus goes back. */
let lastOpened = "";

function followAddress() {
  const [id, ...query] = location.hash.slice(1).split("?");
  const wanted = new URLSearchParams(query.join("?"));
  const cell = cells.get(id);
  let isLost = Boolean(id) && !cell;
  for (const control of controls) {
    control.value = wanted.get(control.name) ?? "";
    isLost ||= control.value !== (wanted.get(control.name) ?? "");
    control.value ||= "";
  }
  byId("lost").hidden = !isLost;
  applyFilters();
  if (!cell) {
    dialog.close();
    rows.flatMap((it) => it.links).find((link) => link.hash === `#${lastOpened}`)?.focus();
  } else if (history.state?.isPanel) {
    showPanel(cell);
  } else {
    // A shared link has no table behind it yet, for Back to return to.
    history.replaceState(null, "", address(""));
    openCell(id);
  }
  lastOpened = id;
}

form.addEventListener("input", () => {
  history.replaceState(null, "", address(""));
  byId("lost").hidden = true;
  applyFilters();
});
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("click", (event) => {
  const id = event.target instanceof Element && event.target.closest('a[href^="#"]')?.getAttribute("href")?.slice(1);
  if (!id || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openCell((lastOpened = id));
});
dialog.addEventListener("close", () => !dialog.open && history.state?.isPanel && history.back());
addEventListener("popstate", followAddress);
followAddress();
