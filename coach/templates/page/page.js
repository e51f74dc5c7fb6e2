"use strict";
// All that this script shows is copied from the page's own elements. It never makes markup of a text.

/** More pairs fit on a wall only without their facts. */
const MOST_ROOMY_PAIRS = 6;
/** The axis has about this many labels at most, at one of these distances or at whole hours. */
const MOST_LABELS = 8;
const LABEL_MINUTES = [1, 2, 5, 10, 15, 30];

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

/** @param {Element | null} template */
function copyOf(template) {
  return template instanceof HTMLTemplateElement ? template.content.cloneNode(true) : "";
}

/**
 * In seconds at work.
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
// Nothing ends a pair's last light, so it gets a little time of its own.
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
 * A mark joins the flag before it, if that would cover it.
 * @param {HTMLElement[]} marks
 * @param {number} secondsPerLetter
 */
function neighbours(marks, secondsPerLetter) {
  /** @type {HTMLElement[][]} */
  const groups = [];
  for (const mark of marks) {
    const last = groups.at(-1);
    const reach = last && timeOf(last[0]) + (flagText(last).length + 1) * secondsPerLetter;
    if (reach && timeOf(mark) < reach) last.push(mark);
    else groups.push([mark]);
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
 */
function makeFlag(pair, marks) {
  const flag = document.createElement("span");
  flag.className = "flag";
  flag.textContent = flagText(marks);
  flag.title = marks.map((mark) => mark.title).join("\n");
  flag.style.setProperty("--at", String(timeOf(marks[0])));
  flag.addEventListener("click", () => openStrip(pair, stepOf(marks[0], lightsOf(pair))));
  return flag;
}

function drawFlags() {
  if (pairs.length === 0) return;
  const letterWidth = 0.8 * parseFloat(getComputedStyle(one(".marks")).fontSize);
  const secondsPerLetter = (letterWidth / one("#minutes").clientWidth) * (end + tail);
  for (const pair of pairs) {
    const marks = all(".marks b", pair);
    const flags = neighbours(marks, secondsPerLetter).map((group) => makeFlag(pair, group));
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
  one("#step").replaceChildren(copyOf(lights[index].nextElementSibling));
  const marks = all(".marks b", shown.pair).filter((mark) => stepOf(mark, lights) === index);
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
  // With Alt and the like, the key is the browser's.
  if (offset === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  if (viewer.open) showStep(shown.index + offset);
  else openNear(event, offset);
  if (viewer.open) event.preventDefault();
}

/**
 * Tab stops at one light of each strip, and not at hundreds.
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
  const show = () => one("div", side).replaceChildren(copyOf(choices[select.selectedIndex - 1]));
  select.addEventListener("change", show);
  // After Back, a browser restores the choice with no event of its own.
  window.addEventListener("pageshow", () => setTimeout(show));
  show();
}

drawAxis();
setUpStrips();
setUpViewer();
all(".sides > div").forEach(setUpCode);
