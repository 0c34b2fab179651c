// Fetches an inspector's report as its form is filled in, without leaving the page.

import { element } from "./dom.js";
import "./hmac.js";

const PAUSE_MS = 300;
export const form = document.getElementById("inspector");
export const report = document.getElementById("report");
const fields = [...form.querySelectorAll("textarea, input[name]:not([type=hidden])")];
let timer, pending;

function cancel() {
  clearTimeout(timer);
  pending?.abort();
}

export async function inspect(submitter) {
  cancel();
  if (!form.dispatchEvent(new Event("sending", { cancelable: true }))) return;
  const { signal } = (pending = new AbortController());
  const body = new FormData(form, submitter);
  let page;
  try {
    const response = await fetch(form.action, { method: "POST", body, signal });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    if (signal.aborted) return;
  }
  const fresh = page?.getElementById("report");
  if (fresh && submitter?.name === "example") {
    for (const field of fields) field.value = page.forms.inspector.elements[field.name].value;
  }
  show(...(fresh?.children ?? [failure(page?.querySelector(".lead")?.textContent)]));
}

export function show(...nodes) {
  cancel();
  report.replaceChildren(...nodes);
  const verdict = report.querySelector(".verdict strong");
  document.getElementById("announcer").textContent = verdict?.textContent ?? "";
  form.dispatchEvent(new Event("shown"));
}

export function failure(why = "The server did not answer.") {
  return element("p", { className: "callout danger", role: "alert" }, why);
}

form.addEventListener("input", ({ target }) => {
  if (!fields.includes(target)) return;
  cancel();
  timer = setTimeout(inspect, PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  inspect(event.submitter);
});
