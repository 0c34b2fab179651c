// Keeps a diagram and its list of steps in step: by scrolling, picking, the pager or the keyboard.

import { isTyping } from "./dom.js";

const KEYS = { ArrowLeft: -1, k: -1, ArrowRight: 1, j: 1 };
let steps, diagram, sheets, pager, listening;
let current = 0;
// While the page scrolls to a picked step, those that it passes must not become current.
let picked = false;

function mark(index) {
  current = index;
  steps.forEach((step, at) => step.classList.toggle("current", at === index));
  for (const part of diagram.querySelectorAll("[data-step]")) {
    const isCurrent = part.dataset.step === steps[index].dataset.step;
    part.classList.toggle("current", isCurrent);
    if (part.matches("a")) part.ariaCurrent = isCurrent ? "step" : null;
  }
  // A run can come back to a step, or hold one that the flow no longer has.
  const rows = [...diagram.querySelector(".drawing").querySelectorAll("a")];
  const number = rows.findIndex((row) => row.matches(".current")) + 1;
  pager.querySelector("output").value = number ? `Step ${number} of ${rows.length}` : "";
  if (!number) return;
  const row = currentRow().getBoundingClientRect();
  const view = sheets.getBoundingClientRect();
  const offCentre = row.top + row.height / 2 - (view.top + view.height / 2);
  if (Math.abs(offCentre) > view.height * 0.3) sheets.scrollBy(0, offCentre);
}

function currentRow() {
  // Of the wide and the narrow drawing, one is displayed.
  const rows = [...diagram.querySelectorAll("a.current")];
  return rows.find((row) => row.closest(".sheet").offsetHeight) ?? rows[0];
}

function move(by) {
  // The first press goes to the first step, if the reader has not reached it.
  const begun = picked || steps[0].getBoundingClientRect().top < readingLine();
  const step = steps[begun ? current + by : 0];
  if (!step) return;
  history.replaceState(null, "", `#${step.id}`);
  followAddress();
  step.scrollIntoView();
  return step;
}

function followAddress() {
  const index = steps.findIndex((step) => `#${step.id}` === location.hash);
  if (index < 0) return;
  picked = true;
  mark(index);
}

function readingLine() {
  // It sinks at the foot of the page, so that the last steps get their turn.
  const left = document.documentElement.scrollHeight - innerHeight - scrollY;
  return Math.max(innerHeight * 0.3, innerHeight * 0.8 - left);
}

function followScroll() {
  const list = steps[0].parentElement.getBoundingClientRect();
  pager.classList.toggle("reading", list.top < innerHeight * 0.7 && list.bottom > 100);
  if (picked) return;
  const line = readingLine();
  const index = Math.max(steps.findLastIndex((s) => s.getBoundingClientRect().top < line), 0);
  if (index !== current) mark(index);
  showInAddress(list.top < line ? `#${steps[index].id}` : "");
}

function showInAddress(hash) {
  // An address that names another part of the page is left as it is.
  const isOurs = !location.hash || steps.some((step) => `#${step.id}` === location.hash);
  if (isOurs && hash !== location.hash) {
    history.replaceState(null, "", hash || location.pathname + location.search);
  }
}

// Some ways of scrolling, such as a screen reader's or Find's, give no sign until they end.
function releaseIfLeft() {
  const { top, bottom } = steps[current].getBoundingClientRect();
  const showsDiagram = steps[0].getBoundingClientRect().top > readingLine();
  if (showsDiagram || (bottom > 0 && top < innerHeight)) return;
  picked = false;
  followScroll();
}

// A page that replaces its steps calls this again.
export function followSteps() {
  listening?.abort();
  steps = [...document.querySelectorAll(".step")];
  diagram = document.getElementById("diagram");
  if (!diagram || !steps.length) return;
  sheets = diagram.querySelector(".sheets");
  pager = diagram.querySelector(".pager");
  listening = new AbortController();
  const { signal } = listening;
  const on = (type, listener, passive) => addEventListener(type, listener, { signal, passive });

  picked = false;
  mark(0);
  followAddress();
  followScroll();
  on("hashchange", followAddress);
  on("scroll", followScroll, true);
  on("scrollend", releaseIfLeft);
  for (const type of ["wheel", "touchmove"]) {
    on(type, () => (picked = false), true);
  }
  on("pointerdown", ({ target }) => (picked &&= pager.contains(target)));

  on("click", ({ target }) => {
    // Picking the step that the address already names fires no hashchange.
    if (target.closest("a")?.getAttribute("href") === location.hash) followAddress();
    const by = target.closest("[data-move]")?.dataset.move;
    if (by) move(Number(by));
    if (target.closest("[data-show-diagram]")) {
      picked = true;
      // Firefox's scrollIntoView takes a part of an SVG to be at the top of the drawing.
      const { top, height } = (currentRow() ?? diagram).getBoundingClientRect();
      scrollBy(0, top + (height - innerHeight) / 2);
    }
  });

  on("keydown", (event) => {
    if (isTyping(event) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key in KEYS) {
      event.preventDefault();
      move(KEYS[event.key])?.focus({ preventScroll: true });
    } else if (!pager.contains(event.target)) picked = false;
  });
}

followSteps();
