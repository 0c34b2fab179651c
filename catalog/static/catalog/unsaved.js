// Keeps typing from being lost. It is on every page of the admin, to see how a save ended.

const form = document.querySelector("#id_opened")?.form;
const KEPT = `unsaved ${location.pathname}`;
const SENT = "unsaved sent";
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
  const fields = new URLSearchParams(new FormData(form, submitter));
  fields.delete("csrfmiddlewaretoken");
  return fields.toString();
}

function offer(kept) {
  const fields = [...new URLSearchParams(kept), ["csrfmiddlewaretoken", form.csrfmiddlewaretoken.value]];
  const notice = make("form", { method: "post", className: "unsaved", role: "alert" });
  const discard = make("input", { type: "button", value: "Discard it" });
  notice.append(
    make("p", { textContent: "Your last save of this page did not go through. What you typed was kept." }),
    make("input", { type: "submit", className: "default", value: "Save it now" }),
    discard,
  );
  notice.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of fields) formData.append(name, value);
  });
  notice.addEventListener("submit", () => sessionStorage.setItem(SENT, KEPT));
  discard.addEventListener("click", () => {
    sessionStorage.removeItem(KEPT);
    notice.remove();
  });
  form.before(notice);
}

if (form) {
  const opened = typed();
  let isSaving = false;
  form.addEventListener("submit", ({ submitter }) => {
    isSaving = true;
    if (isReturned || typed() !== opened) {
      sessionStorage.setItem(KEPT, typed(submitter));
      sessionStorage.setItem(SENT, KEPT);
    }
  });
  addEventListener("beforeunload", (event) => {
    if (!isSaving && (isReturned || typed() !== opened)) event.preventDefault();
    isSaving = false;
  });
  if (sessionStorage.getItem(KEPT)) offer(sessionStorage.getItem(KEPT));
}
