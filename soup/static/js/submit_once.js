// A second click would cancel the redirects that the first began, and send a form that is spent.
const PAUSE_MS = 3000;
let last = -Infinity;

addEventListener("submit", (event) => {
  if (event.timeStamp - last < PAUSE_MS) event.preventDefault();
  else last = event.timeStamp;
});
addEventListener("pageshow", () => (last = -Infinity));
