// Marks on a run's or a trace's diagram where it ended, and the steps that it lacks.

import { followSteps } from "./flow.js";

export function drawTimeline() {
  for (const card of document.querySelectorAll(".step.unreached, .step.ending")) {
    for (const row of document.querySelectorAll("#diagram a[data-step]")) {
      if (row.dataset.step !== card.dataset.step) continue;
      row.classList.add(card.matches(".ending") ? "ending" : "unreached");
      // A step that repeats has several cards, and its row is drawn linking to the first.
      row.setAttribute("href", `#${card.id}`);
    }
  }
  followSteps();
}
