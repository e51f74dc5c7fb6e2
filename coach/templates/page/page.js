"use strict";
// All that this script shows is copied from the page's own elements. It never makes markup of a text.

const byId = (id) => document.getElementById(id);
const viewer = byId("viewer");

// The strip whose step is open, and that step's place in it.
let shown = { name: "", lights: [], place: 0 };

function openStrip(light, offset) {
  const lights = lightsBeside(light);
  const name = light.closest(".pair").querySelector("h3").textContent;
  shown = { name, lights, place: 0 };
  byId("trail").replaceChildren(...lights.map(trailLight));
  viewer.showModal();
  showStep(lights.indexOf(light) + offset);
}

function lightsBeside(light) {
  return [...light.parentElement.querySelectorAll("button")];
}

// In the viewer every light has the same width, so that a short one is easy to press too.
function trailLight(light, place) {
  const copy = light.cloneNode(true);
  copy.tabIndex = -1;
  copy.addEventListener("click", () => showStep(place));
  return copy;
}

function showStep(wanted) {
  const { name, lights } = shown;
  const trail = byId("trail").children;
  const place = Math.max(0, Math.min(wanted, lights.length - 1));
  trail[shown.place].removeAttribute("aria-current");
  trail[place].setAttribute("aria-current", "step");
  shown.place = place;
  byId("viewer-title").textContent = `${name}: step ${place + 1} of ${lights.length}`;
  byId("earlier").setAttribute("aria-disabled", place === 0);
  byId("later").setAttribute("aria-disabled", place === lights.length - 1);
  byId("step").replaceChildren(lights[place].nextElementSibling.content.cloneNode(true));
  trail[place].scrollIntoView({ inline: "center", block: "nearest" });
  viewer.scrollTop = 0;
}

// How many steps a key moves. With Alt and the like, the key is the browser's.
function offsetOf(event) {
  const offsets = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
  return event.altKey || event.ctrlKey || event.metaKey ? undefined : offsets[event.key];
}

// Tab stops at one light of each strip, and not at hundreds.
function makeTabStop(stop) {
  for (const light of lightsBeside(stop)) light.tabIndex = light === stop ? 0 : -1;
}

// Moves marks apart where one would hide another, and keeps them all on the axis.
function spreadMarks() {
  const markWidth = 1.7 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const axisWidth = document.querySelector(".axis div").clientWidth;
  const seconds = document.querySelector(".sheet").style.getPropertyValue("--length");
  for (const { children: marks } of document.querySelectorAll(".marks")) {
    const distance = Math.min(markWidth, (axisWidth - markWidth) / marks.length);
    let left = -Infinity;
    [...marks].forEach((mark, place) => {
      const wanted = (mark.style.getPropertyValue("--at") / seconds) * axisWidth;
      const furthest = axisWidth - markWidth - (marks.length - 1 - place) * distance;
      left = Math.min(Math.max(left + distance, wanted), furthest);
      mark.style.left = `${left}px`;
    });
  }
}

function showCode(select) {
  const code = byId(select.value)?.content.cloneNode(true);
  select.nextElementSibling.replaceChildren(code ?? "");
}

for (const light of document.querySelectorAll(".lights button:first-child")) makeTabStop(light);

byId("room").addEventListener("click", ({ target }) => {
  const light = target.closest(".lights button");
  if (light) openStrip(light, 0);
});

document.addEventListener("keydown", (event) => {
  const offset = offsetOf(event);
  if (offset === undefined) return;
  if (viewer.open) showStep(shown.place + offset);
  else if (event.target.matches(".lights button")) openStrip(event.target, offset);
  else return;
  event.preventDefault();
});

byId("earlier").addEventListener("click", () => showStep(shown.place - 1));
byId("later").addEventListener("click", () => showStep(shown.place + 1));
byId("close").addEventListener("click", () => viewer.close());
viewer.addEventListener("close", () => {
  makeTabStop(shown.lights[shown.place]);
  shown.lights[shown.place].focus();
});

byId("zoom").addEventListener("input", ({ target }) => {
  byId("room").style.setProperty("--zoom", 2 ** target.value);
});
new ResizeObserver(spreadMarks).observe(document.querySelector(".axis div"));

for (const select of document.querySelectorAll("#code select")) {
  select.addEventListener("change", () => showCode(select));
  showCode(select);
}
