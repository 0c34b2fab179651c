// Checks an HMAC signature with the browser's own crypto, so that the secret is never sent.

const bytes = (text) => new TextEncoder().encode(text);

function fromBase64(text) {
  try {
    const plain = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(plain, (character) => character.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

async function signs(secret, { hmac, signed, signature }) {
  if (!secret.length) return false;
  const algorithm = { name: "HMAC", hash: `SHA-${hmac}` };
  const key = await crypto.subtle.importKey("raw", secret, algorithm, false, ["sign"]);
  const digest = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes(signed)));
  // Compared as text, since a decoder would ignore a change to the last character's spare bits.
  const plain = signature.replaceAll("-", "+").replaceAll("_", "/").replace(/=+$/, "");
  return btoa(String.fromCharCode(...digest)).replace(/=+$/, "") === plain;
}

async function verdict(secret, token) {
  if (!crypto.subtle) return "A browser has its crypto only on https pages and on localhost.";
  const readings = { "": bytes(secret), ", read as Base64": fromBase64(secret.trim()) };
  for (const [reading, key] of Object.entries(readings)) {
    if (!(await signs(key, token))) continue;
    const needed = token.hmac / 8;
    const short = key.length < needed ? ` It has ${key.length} bytes, and needs ${needed}.` : "";
    return `The signature matches this secret${reading}.${short}`;
  }
  return "The signature does not match this secret, as text or as Base64.";
}

document.addEventListener("input", async ({ target }) => {
  const panel = target.closest("[data-hmac]");
  if (!panel) return;
  const output = panel.querySelector("output");
  panel.dataset.resting ??= output.value;
  const secret = target.value;
  const said = secret ? await verdict(secret, panel.dataset) : panel.dataset.resting;
  if (secret !== target.value) return;
  output.value = said;
  const tone = said.includes(" matches ") ? "success" : "danger";
  output.className = secret ? `callout ${tone}` : "help";
});
