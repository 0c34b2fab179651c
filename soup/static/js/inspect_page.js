// Takes a file or a paste into the box. A recording is cut down first, so the box shows all that
// is sent.

import { failure, form, inspect, report, show } from "./live_report.js";
import { drawTimeline } from "./timeline.js";
import { isTrace, reduce } from "./trace_file.js";

const MAX_FILE = 200 * 2 ** 20;
const MAX_TEXT = 2 ** 20;
const { text, key } = form.elements;
const chooser = document.getElementById("file");
const dropped = document.getElementById("dropped");

// Returns what may be sent of it. Throws an error that is for the user.
function prepared(content) {
  if (isTrace(content)) {
    const { json, kept, recorded } = reduce(content);
    dropped.textContent =
      `Of ${recorded} requests, ${kept} may be about identity. ` +
      "The others, and all cookies and passwords, stayed on this device.";
    content = json;
  } else dropped.textContent = "";
  if (content.length <= MAX_TEXT) return content;
  throw new Error("This is over the limit of 1 MiB. soup inspect reads a HAR file of 100 MB.");
}

function take(content, field = text) {
  try {
    field.value = field === text ? prepared(content) : content;
    inspect();
  } catch (error) {
    show(failure(error.message));
  }
}

function open(file, field) {
  if (!file) return;
  if (file.size > MAX_FILE) return show(failure("The file is over the limit of 200 MiB."));
  // Unlike file.text(), this reads the UTF-16 that PowerShell writes.
  const reader = new FileReader();
  reader.onload = () => take(reader.result, field);
  reader.onerror = () => show(failure("The file cannot be read."));
  reader.readAsText(file);
}

chooser.addEventListener("change", () => {
  open(chooser.files[0]);
  chooser.value = "";
});

addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});

addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  open(file, event.target === key ? key : text);
});

// A box would be slow to lay out tens of megabytes.
text.addEventListener("paste", (event) => {
  const content = event.clipboardData.getData("text");
  if (!isTrace(content)) return;
  event.preventDefault();
  take(content);
});

// However a recording got into the box, it is not sent whole.
form.addEventListener("sending", (event) => {
  try {
    if (!text.value.startsWith('{"_recorded":')) text.value = prepared(text.value);
  } catch (error) {
    event.preventDefault();
    show(failure(error.message));
  }
});

form.addEventListener("shown", drawTimeline);
drawTimeline();

// After Back, the browser fills the box again, but has not kept the report.
addEventListener("pageshow", () =>
  setTimeout(() => text.value && report.querySelector(".anatomy") && inspect()),
);
