"use strict";
// All that this script shows is copied from the page's own elements. It never parses text as HTML,
// so nothing in a learner's code can become markup.

/** With more pairs than this, they fit on a projector only if their details are hidden. */
const MOST_ROOMY_PAIRS = 6;
/** The axis has about this many labels at most, at one of these distances or at whole hours. */
const MOST_LABELS = 8;
const LABEL_MINUTES = [1, 2, 5, 10, 15, 30];
/** The greatest width of a letter on a flag, in ems. */
const FLAG_LETTER = 0.8;
/** As wide as the style sheet draws a tab. */
const TAB = "    ";

/**
 * @param {string} selector
 * @param {ParentNode} parent
 */
function all(selector, parent = document) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {string} selector
 * @param {ParentNode} parent
 */
function one(selector, parent = document) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * Fills a place with a copy of the template, or empties it if there is none.
 * @param {HTMLElement} place
 * @param {Element | null} template
 */
function showCopy(place, template) {
  const copy = template instanceof HTMLTemplateElement ? template.content.cloneNode(true) : "";
  place.replaceChildren(copy);
  all("pre :is(span, ins, del)", place).forEach(keepIndent);
}

/**
 * Makes a long line of code wrap under its own indent, and never directly after the indent.
 * @param {HTMLElement} line
 */
function keepIndent(line) {
  const text = line.textContent ?? "";
  const code = text.trimStart();
  const indent = document.createElement("i");
  indent.textContent = text.slice(0, text.length - code.length);
  line.replaceChildren(indent, code);
  line.style.setProperty("--indent", `${indent.textContent.replaceAll("\t", TAB).length}ch`);
}

/**
 * An element's position on the time axis, in seconds of working time.
 * @param {HTMLElement} element
 */
function timeOf(element) {
  return Number(element.style.getPropertyValue("--at"));
}

const pairs = all(".pair");
const sheet = one("#sheet");
const viewer = /** @type {HTMLDialogElement} */ (one("#viewer"));

// The time axis

const end = Math.max(60, ...pairs.map((pair) => Number(pair.dataset.end)));
// A pair's last light has no end time, so it is drawn with this short duration.
const tail = end / 25;

function drawAxis() {
  const least = end / 60 / MOST_LABELS;
  const apart = LABEL_MINUTES.find((minutes) => minutes >= least) ?? Math.ceil(least / 60) * 60;
  for (let minute = 0; minute * 60 <= end; minute += apart) {
    const label = document.createElement("span");
    label.textContent = String(minute);
    label.style.setProperty("--at", String(minute * 60));
    one("#minutes").append(label);
  }
  sheet.style.setProperty("--length", String(end + tail));
  sheet.style.setProperty("--tail", String(tail));
  sheet.style.setProperty("--rows", String(pairs.length + all(".kata").length));
  sheet.classList.add("has-axis");
}

// Each mark is a pole at its own time. Marks that stand close share a flag, which counts them.

/**
 * As in `H3 T`, for three hints and a twist.
 * @param {HTMLElement[]} marks
 */
function flagText(marks) {
  const letters = marks.map((mark) => mark.textContent);
  const counted = [...new Set(letters)].map((letter) => {
    const count = letters.filter((other) => other === letter).length;
    return count > 1 ? `${letter}${count}` : letter;
  });
  return counted.join(" ");
}

/**
 * A flag starts at its first mark, or earlier if it would stick out past the end of the axis.
 * @param {HTMLElement[]} marks
 * @param {number} secondsPerLetter
 */
function flagTimes(marks, secondsPerLetter) {
  const length = (flagText(marks).length + 1) * secondsPerLetter;
  const at = Math.min(timeOf(marks[0]), end + tail - length);
  return { at, to: at + length };
}

/**
 * Marks share a flag if their own flags would overlap.
 * @param {HTMLElement[]} marks
 * @param {number} secondsPerLetter
 */
function neighbours(marks, secondsPerLetter) {
  /** @type {HTMLElement[][]} */
  const groups = [];
  /** @param {HTMLElement[]} group */
  const times = (group) => flagTimes(group, secondsPerLetter);
  for (const mark of marks) {
    let group = [mark];
    let before = groups.at(-1);
    // The last flag grows to the left, so it may reach several others in turn.
    while (before && times(group).at < times(before).to) {
      group = [...before, ...group];
      groups.pop();
      before = groups.at(-1);
    }
    groups.push(group);
  }
  return groups;
}

/**
 * The index of the light that was on at a mark's time. The first light takes earlier marks too.
 * @param {HTMLElement} mark
 * @param {HTMLElement[]} lights
 */
function stepOf(mark, lights) {
  return Math.max(0, lights.filter((light) => timeOf(light) <= timeOf(mark)).length - 1);
}

/**
 * @param {HTMLElement} pair
 * @param {HTMLElement[]} marks
 * @param {number} secondsPerLetter
 */
function makeFlag(pair, marks, secondsPerLetter) {
  const { at, to } = flagTimes(marks, secondsPerLetter);
  const flag = document.createElement("span");
  flag.className = "flag";
  flag.textContent = flagText(marks);
  flag.title = marks.map((mark) => mark.title).join("\n");
  flag.style.setProperty("--at", String(at));
  flag.style.setProperty("--to", String(to));
  flag.addEventListener("click", () => openStrip(pair, stepOf(marks[0], lightsOf(pair))));
  return flag;
}

function drawFlags() {
  if (pairs.length === 0) return;
  const letterWidth = FLAG_LETTER * parseFloat(getComputedStyle(one(".marks")).fontSize);
  const secondsPerLetter = (letterWidth / one("#minutes").clientWidth) * (end + tail);
  for (const pair of pairs) {
    const marks = all(".marks b", pair);
    const groups = neighbours(marks, secondsPerLetter);
    const flags = groups.map((group) => makeFlag(pair, group, secondsPerLetter));
    one(".marks", pair).replaceChildren(...marks, ...flags);
  }
}

// The viewer, which shows one step

/** The pair whose step is open, and that step's index. */
let shown = { pair: pairs[0], index: 0 };

/** @param {HTMLElement} pair */
function lightsOf(pair) {
  return all(".lights button", pair);
}

/**
 * @param {HTMLElement} pair
 * @param {number} index
 */
function openStrip(pair, index) {
  if (lightsOf(pair).length === 0) return;
  shown = { pair, index: 0 };
  one("#trail").replaceChildren(...lightsOf(pair).map(trailLight));
  viewer.showModal();
  showStep(index);
}

/**
 * In the viewer every light has the same width, so that a short one is easy to press too.
 * @param {HTMLElement} light
 * @param {number} index
 */
function trailLight(light, index) {
  const copy = /** @type {HTMLElement} */ (light.cloneNode(true));
  copy.tabIndex = -1;
  copy.addEventListener("click", () => showStep(index));
  return copy;
}

/**
 * The marks that came while a light was on. The first light takes earlier ones too.
 * @param {HTMLElement} pair
 * @param {number} index
 */
function marksOfStep(pair, index) {
  const lights = lightsOf(pair);
  const from = index === 0 ? 0 : timeOf(lights[index]);
  const until = index === lights.length - 1 ? Infinity : timeOf(lights[index + 1]);
  return all(".marks b", pair).filter((mark) => from <= timeOf(mark) && timeOf(mark) < until);
}

/** @param {number} wanted */
function showStep(wanted) {
  const lights = lightsOf(shown.pair);
  const trail = one("#trail").children;
  const index = Math.max(0, Math.min(wanted, lights.length - 1));
  trail[shown.index].removeAttribute("aria-current");
  trail[index].setAttribute("aria-current", "step");
  shown.index = index;
  const name = one("h4", shown.pair).textContent;
  one("#viewer-title").textContent = `${name}: step ${index + 1} of ${lights.length}`;
  one("#earlier").setAttribute("aria-disabled", String(index === 0));
  one("#later").setAttribute("aria-disabled", String(index === lights.length - 1));
  showCopy(one("#step"), lights[index].nextElementSibling);
  const marks = marksOfStep(shown.pair, index);
  one("#step p").append(...marks.map((mark) => ` · ${mark.title}`));
  trail[index].scrollIntoView({ inline: "center", block: "nearest" });
  viewer.scrollTop = 0;
}

/**
 * Opens the step that lies `offset` steps from the event's light, if it has one.
 * @param {Event} event
 * @param {number} offset
 */
function openNear({ target }, offset) {
  const light = target instanceof Element && target.closest(".lights button");
  const pair = light && pairs.find((pair) => pair.contains(light));
  if (pair) openStrip(pair, lightsOf(pair).findIndex((other) => other === light) + offset);
}

/** @param {KeyboardEvent} event */
function walk(event) {
  /** @type {Record<string, number | undefined>} */
  const offsets = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
  const offset = offsets[event.key];
  // With Alt, Ctrl or Meta, the key is a shortcut of the browser.
  if (offset === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  if (viewer.open) showStep(shown.index + offset);
  else openNear(event, offset);
  if (viewer.open) event.preventDefault();
}

/**
 * Makes the Tab key stop at only one light of each strip, and not at hundreds.
 * @param {HTMLElement} pair
 * @param {number} stop
 */
function makeTabStop(pair, stop) {
  lightsOf(pair).forEach((light, index) => (light.tabIndex = index === stop ? 0 : -1));
}

function setUpViewer() {
  for (const pair of pairs) makeTabStop(pair, 0);
  sheet.addEventListener("click", (event) => openNear(event, 0));
  document.addEventListener("keydown", walk);
  one("#earlier").addEventListener("click", () => showStep(shown.index - 1));
  one("#later").addEventListener("click", () => showStep(shown.index + 1));
  one("#close").addEventListener("click", () => viewer.close());
  viewer.addEventListener("close", () => {
    makeTabStop(shown.pair, shown.index);
    lightsOf(shown.pair)[shown.index].focus();
  });
}

// The controls

function setUpStrips() {
  const compact = /** @type {HTMLInputElement} */ (one("#compact"));
  const zoom = /** @type {HTMLInputElement} */ (one("#zoom"));
  compact.checked = pairs.length > MOST_ROOMY_PAIRS;
  zoom.addEventListener("input", () => {
    sheet.style.setProperty("--zoom", String(2 ** zoom.valueAsNumber));
    one(".strips").classList.toggle("zoomed", zoom.valueAsNumber > 0);
  });
  compact.addEventListener("change", drawFlags);
  matchMedia("print").addEventListener("change", drawFlags);
  new ResizeObserver(drawFlags).observe(one("#minutes"));
}

/**
 * @param {HTMLElement} side
 * @param {number} index
 */
function setUpCode(side, index) {
  const select = /** @type {HTMLSelectElement} */ (one("select", side));
  const choices = all("#code template");
  select.append(...choices.map((choice) => new Option(choice.dataset.name)));
  // A solution is shown only once it is asked for.
  if (choices[index]?.matches(":not(.solution)")) select.selectedIndex = index + 1;
  const show = () => showCopy(one("div", side), choices[select.selectedIndex - 1]);
  select.addEventListener("change", show);
  // After Back, a browser restores the choice with no event of its own.
  window.addEventListener("pageshow", () => setTimeout(show));
  show();
}

/**
 * A header sticks to the nearest box that scrolls, so a grid scrolls only if it is too wide.
 * @param {HTMLElement} grid
 */
function setUpGrid(grid) {
  const table = one("table", grid);
  const fit = () => grid.classList.toggle("fits", table.offsetWidth <= grid.offsetWidth);
  // A change of size from inside the observer would be reported as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(table);
  observer.observe(grid);
  fit();
}

/** Nobody can open a file on paper, so each is open for as long as the page is printed. */
function openForPrinting() {
  const closed = all("details:not([open], .answer)");
  for (const details of closed) details.toggleAttribute("open", true);
  const closeAgain = () => closed.forEach((details) => details.toggleAttribute("open", false));
  window.addEventListener("afterprint", closeAgain, { once: true });
}

drawAxis();
setUpStrips();
setUpViewer();
all(".sides > div").forEach(setUpCode);
all(".grid").forEach(setUpGrid);
window.addEventListener("beforeprint", openForPrinting);
