// Colours the token as it is typed.

import { element } from "./dom.js";
import { form } from "./live_report.js";

const { token } = form.elements;

function colour() {
  const parts = token.value.split(/([.~])/);
  const nodes = parts.map((part, index) => (index % 2 ? part : element("span", {}, part)));
  // A final line break takes up no room unless something follows it.
  token.previousElementSibling.replaceChildren(...nodes, "\n");
  token.parentElement.classList.add("coloured");
}

form.addEventListener("input", colour);
form.addEventListener("shown", colour);
colour();
