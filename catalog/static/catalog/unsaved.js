// Keeps typing from being lost. It is on every page of the admin, to see how a save ended.

const form = document.querySelector("#id_opened")?.form;
const KEPT = "unsaved ";
// Holds the key of the save that the next page will be the answer to.
const SENT = "sent";
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// The second click of a double click would add a record twice.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest('[type="submit"]')) event.preventDefault();
});

// Signing in again, in any tab, changes the token.
document.addEventListener("submit", ({ target }) => {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  if (token && target.csrfmiddlewaretoken) target.csrfmiddlewaretoken.value = token;
});

// A save has arrived if the next page says so, or is the form again with what was typed.
const isReturned = Boolean(form?.querySelector(".errornote"));
if (isReturned || document.querySelector(".messagelist .success")) {
  sessionStorage.removeItem(sessionStorage.getItem(SENT));
}
sessionStorage.removeItem(SENT);

function typed(submitter) {
  return [...new FormData(form, submitter)].filter(([name]) => name !== "csrfmiddlewaretoken");
}

function watch() {
  const key = KEPT + Date.now();
  const opened = typed();
  const isChanged = () => isReturned || JSON.stringify(typed()) !== JSON.stringify(opened);
  let isSaving = false;
  form.addEventListener("submit", ({ submitter }) => {
    isSaving = true;
    if (!isChanged()) return;
    const before = new Map(opened);
    const changed = typed().filter(([name, value]) => value !== before.get(name));
    const kept = {
      title: [...document.querySelectorAll("#content > :is(h1, h2)")].at(-1).textContent,
      address: location.href,
      fields: typed(submitter),
      texts: changed.filter(([name]) => form[name].matches?.('textarea, [type="text"]')),
    };
    sessionStorage.setItem(key, JSON.stringify(kept));
    sessionStorage.setItem(SENT, key);
  });
  addEventListener("beforeunload", (event) => {
    if (!isSaving && isChanged()) event.preventDefault();
    isSaving = false;
  });
}

function offer(key) {
  const { title, address, fields, texts } = JSON.parse(sessionStorage.getItem(key));
  const notice = make("form", { method: "post", action: address, className: "unsaved", role: "alert" });
  const discard = make("input", { type: "button", value: "Discard it" });
  notice.append(
    make("p", { textContent: `A save of “${title}” did not go through. What you typed was kept.` }),
    ...texts.filter(([, text]) => text).map(([, text]) => make("blockquote", { textContent: text })),
    make("input", { type: "hidden", name: "csrfmiddlewaretoken" }),
    make("input", { type: "submit", className: "default", value: "Save it now" }),
    discard,
  );
  notice.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of fields) formData.append(name, value);
  });
  notice.addEventListener("submit", () => sessionStorage.setItem(SENT, key));
  discard.addEventListener("click", () => {
    sessionStorage.removeItem(key);
    notice.remove();
  });
  document.getElementById("content").prepend(notice);
}

if (form) watch();
// On any page once signed in, since the record's own may be gone.
if (document.getElementById("user-tools")) {
  Object.keys(sessionStorage).filter((key) => key.startsWith(KEPT)).forEach(offer);
}
