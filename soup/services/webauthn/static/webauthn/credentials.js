// navigator.credentials, from JSON and to JSON. The standard has methods for that, but older
// browsers lack them, and so do the objects of some password managers.

export async function create(options, request) {
  const publicKey = {
    ...options,
    challenge: decode(options.challenge),
    user: withRawId(options.user),
    excludeCredentials: options.excludeCredentials.map(withRawId),
  };
  const credential = await navigator.credentials.create({ publicKey, ...request });
  const json = toJSON(credential, "clientDataJSON", "attestationObject");
  json.response.transports = credential.response.getTransports?.() ?? [];
  return json;
}

export async function get(options, request) {
  const publicKey = {
    ...options,
    challenge: decode(options.challenge),
    allowCredentials: options.allowCredentials.map(withRawId),
  };
  const credential = await navigator.credentials.get({ publicKey, ...request });
  return toJSON(credential, "clientDataJSON", "authenticatorData", "signature", "userHandle");
}

// Asks the device to drop a passkey. Few can, and none says whether it did.
export function forget(rpId, credentialId) {
  PublicKeyCredential.signalUnknownCredential?.({ rpId, credentialId }).catch(() => {});
}

function toJSON(credential, ...members) {
  const { id, rawId, type, authenticatorAttachment, response } = credential;
  const present = members.filter((name) => response[name]);
  return {
    id,
    rawId: encode(rawId),
    type,
    authenticatorAttachment,
    response: Object.fromEntries(present.map((name) => [name, encode(response[name])])),
    clientExtensionResults: credential.getClientExtensionResults(),
  };
}

function withRawId(entity) {
  return { ...entity, id: decode(entity.id) };
}

function decode(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function encode(buffer) {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(buffer)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
