// Writes each request as curl, marks the outcome on the diagram, and opens a token that is linked to.

import { curl } from "../js/curl.js";
import { drawTimeline } from "../js/timeline.js";

for (const source of document.querySelectorAll("[data-request]")) {
  source.textContent = curl(JSON.parse(source.dataset.request), { include: true });
}

drawTimeline();

// Not every browser unfolds a <details> to show the target of a link.
for (const link of document.querySelectorAll(".token-links a")) {
  link.addEventListener("click", () => {
    let part = document.querySelector(link.hash);
    while ((part = part.parentElement.closest("details"))) part.open = true;
  });
}
