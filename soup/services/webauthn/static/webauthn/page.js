// Runs the ceremonies with the visitor's own authenticator, and shows the server's report on each.

import { element } from "../js/dom.js";
import * as credentials from "./credentials.js";

const byId = (id) => document.getElementById(id);
const root = byId("passkeys");
const site = root.dataset;
const { username, csrfmiddlewaretoken } = byId("sign-in").elements;

const BROWSER_ERRORS = {
  NotAllowedError:
    "It was cancelled, it timed out, or the device has no passkey that fits. " +
    "The browser does not tell a site which.",
  InvalidStateError:
    "This device already has a passkey for your account. " +
    "Use another device, or sign out to start a new account.",
  ConstraintError: "This device cannot store a passkey, or has no PIN or screen lock.",
  NotSupportedError: "This browser or device cannot do what the site asked for.",
  SecurityError: "The browser does not allow passkeys at this address.",
};

// Its message is for the visitor.
class Problem extends Error {}

// The last answer that signed someone in, and the controller of the action in progress.
let session, current;

const actions = {
  async register(signal) {
    const attestation = byId("attestation").checked ? "direct" : "none";
    const begun = await ask("POST", site.registration, { attestation }, session);
    say("info", "Follow your browser's prompt.");
    const credential = await credentials.create(begun.publicKey, { signal });
    if (!(await finish(begun, credential, "Your passkey is registered to"))) {
      credentials.forget(site.rpId, credential.id);
    }
  },

  async signIn(signal) {
    const begun = await ask("POST", site.authentication, { username: username.value });
    say("info", "Follow your browser's prompt.");
    // An unknown passkey is not signalled as such: on localhost it may well be another app's.
    await finish(begun, await credentials.get(begun.publicKey, { signal }), "You signed in as");
  },

  async autofill(signal) {
    if (!(await PublicKeyCredential.isConditionalMediationAvailable?.())) {
      throw new Problem("This browser cannot offer passkeys in autofill. Use Sign in.");
    }
    const begun = await ask("POST", site.authentication, {});
    // The browser would wait for ever, and the challenge does not.
    const late = new Problem("Autofill has timed out. Choose Use autofill to start it again.");
    setTimeout(current.abort.bind(current, late), begun.publicKey.timeout);
    const picked = credentials.get(begun.publicKey, { signal, mediation: "conditional" });
    say("info", "Click the username field and pick your passkey. A real site starts this on load.");
    username.value = "";
    username.focus();
    // Meanwhile the other buttons work, and cancel this.
    root.ariaBusy = "false";
    const credential = await picked;
    root.ariaBusy = "true";
    await finish(begun, credential, "With autofill, you signed in as");
  },

  async signOut() {
    remember(null);
    say("info", "You signed out. The passkey still works.");
  },

  async deleteAccount() {
    const { passkeys } = await ask("DELETE", site.account, undefined, session);
    for (const { id } of passkeys) credentials.forget(site.rpId, id);
    remember(null);
    username.value = "";
    say("success", "The account is deleted. If your device still lists its passkey, remove it.");
  },
};

async function act(action) {
  if (root.ariaBusy === "true") return;
  current?.abort();
  const own = (current = new AbortController());
  root.ariaBusy = "true";
  byId("report").replaceChildren();
  try {
    await action(own.signal);
  } catch (error) {
    if (own === current) say("danger", explain(own.signal.reason ?? error));
  }
  if (own === current) root.ariaBusy = "false";
}

function explain(error) {
  if (error instanceof Problem) return error.message;
  return `${BROWSER_ERRORS[error.name] ?? error.message} (${error.name})`;
}

async function send(method, url, body, headers = {}) {
  headers["Content-Type"] = "application/json";
  return fetch(url, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Problem("The server did not answer. Try again.");
  });
}

async function answerIn(response) {
  const unreadable = { error_description: `The server answered with status ${response.status}.` };
  return response.json().catch(() => unreadable);
}

async function ask(method, url, body, signedIn) {
  const headers = signedIn ? { Authorization: `Bearer ${signedIn.session}` } : {};
  const response = await send(method, url, body, headers);
  const answer = await answerIn(response);
  if (response.status === 401) remember(null);
  if (!response.ok) throw new Problem(answer.error_description);
  return answer;
}

// Whether the server may have accepted the credential.
async function finish({ publicKey: options, finishUrl }, credential, success) {
  const response = await send("POST", finishUrl, credential);
  const answer = await answerIn(response);
  const report = await fetchReport({ options, credential, answer });
  if (response.ok) {
    remember(answer);
    say("success", `${success} ${answer.username}.`);
  } else {
    say("danger", `The site refused the passkey. ${answer.error_description}`);
  }
  byId("report").replaceChildren(...report);
  return response.ok || response.status >= 500;
}

async function fetchReport(ceremony) {
  const headers = { "X-CSRFToken": csrfmiddlewaretoken.value };
  const response = await send("POST", site.report, ceremony, headers).catch(() => null);
  if (response?.ok) {
    return new DOMParser().parseFromString(await response.text(), "text/html").body.children;
  }
  const text = "The report could not be loaded. Reload the page, and allow its cookie.";
  return [element("p", { className: "callout warning" }, text)];
}

function say(tone, text) {
  byId("status").replaceChildren(element("p", { className: `callout ${tone}` }, text));
  byId("status").scrollIntoView({ block: "nearest" });
}

// In this tab's history entry, so that it lasts through Back and a reload, and no further.
function remember(answer) {
  session = answer && { username: answer.username, session: answer.session };
  history.replaceState(session, "");
  byId("session").hidden = !session;
  if (session) username.value = byId("session").querySelector("code").textContent = session.username;
}

root.addEventListener("click", (event) => {
  const name = event.target.closest("[data-action]")?.dataset.action;
  if (!name) return;
  event.preventDefault();
  // The second click of a double click can come after a quick action has ended.
  if (event.detail < 2) act(actions[name]);
});

addEventListener("pagehide", () => {
  current?.abort(new Problem("You left the page, which cancelled that. Start it again."));
});

if (location.origin !== site.origin) {
  byId("wrong-origin").hidden = false;
} else if (!window.PublicKeyCredential) {
  byId("unsupported").hidden = false;
} else {
  remember(history.state);
  root.hidden = false;
}
