// The flow editor: folds steps to a list that is easy to drag, and keeps actors' names in step.
"use strict";

// Old names to new. A name is renamed when a new one has taken its place among those that stay.
// Anything less certain is left to the form's error, which names the actor.
function renamings(before, after) {
  const runs = (names, others) => {
    const found = [[]];
    for (const name of names) {
      if (others.includes(name)) found.push([]);
      else found.at(-1).push(name);
    }
    return found;
  };
  const added = runs(after, before);
  return new Map(
    runs(before, after).flatMap((gone, run) =>
      gone.length === added[run]?.length ? gone.map((name, at) => [name, added[run][at]]) : [],
    ),
  );
}

document.addEventListener("DOMContentLoaded", () => {
  const group = document.getElementById("steps-group");
  const actors = document.getElementById("id_actors");
  if (!group || !actors) return;

  const STEP = '.djn-inline-form[data-inline-model="catalog-step"]';
  const steps = () => [...group.querySelectorAll(`${STEP}:not(.djn-empty-form)`)];
  const field = (step, name) => document.getElementById(`id_${step.id}-${name}`);
  const names = () => actors.value.split("\n").map((name) => name.trim()).filter(Boolean);

  function describe(step) {
    const [name, from, to] = ["name", "sender", "receiver"].map((n) => field(step, n).value);
    step.querySelector(".inline_label").textContent = name || "New step";
    step.querySelector(".route").textContent = from === to ? from : `${from} → ${to}`;
  }

  function fold(step, folded) {
    step.classList.toggle("folded", folded);
    step.querySelector(".fold").textContent = folded ? "Edit" : "Close";
    step.querySelector(".fold").ariaExpanded = String(!folded);
  }

  function move(step, by, button) {
    const neighbour = steps()[steps().indexOf(step) + by];
    if (by < 0) neighbour?.before(step);
    else neighbour?.after(step);
    steps().forEach((each, index) => (field(each, "position").value = index));
    button.focus();
  }

  function prepare(step, folded) {
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const button = (properties, act) => {
      const made = make("button", { type: "button", ...properties });
      made.addEventListener("click", () => act(made));
      return made;
    };
    step.querySelector(".inline_label").after(
      make("span", { className: "route" }),
      button({ className: "fold" }, () => fold(step, !step.classList.contains("folded"))),
      button({ textContent: "↑", ariaLabel: "Move up" }, (made) => move(step, -1, made)),
      button({ textContent: "↓", ariaLabel: "Move down" }, (made) => move(step, 1, made)),
    );
    step.addEventListener("input", () => describe(step));
    describe(step);
    fold(step, folded);
  }

  let known = names();
  function offerActors() {
    const now = names();
    const renamed = renamings(known, now);
    for (const step of steps()) {
      for (const end of [field(step, "sender"), field(step, "receiver")]) {
        end.value = renamed.get(end.value) ?? end.value;
      }
      describe(step);
    }
    known = now;
    document.getElementById("actors").replaceChildren(...now.map((name) => new Option(name)));
  }

  for (const step of steps()) prepare(step, !step.querySelector(".errorlist"));
  new MutationObserver(() => {
    for (const step of steps()) if (!step.querySelector(".fold")) prepare(step, false);
  }).observe(group.querySelector(".djn-items"), { childList: true });
  actors.addEventListener("change", offerActors);
  offerActors();
  // The library's add and remove links point at javascript:, which the page's policy refuses.
  group.addEventListener("click", (event) => {
    if (event.target.closest('a[href^="javascript:"]')) event.preventDefault();
  });
});
