// Cuts a HAR file or SAML-tracer's export down to its identity messages, as a small HAR file.
// It keeps what soup/inspector/trace/ reads.

import * as secrets from "./trace_secrets.js";

// A query or a form is a message if it has all the parameters of one of these.
const SIGNS = `
  SAMLRequest SAMLResponse SAMLart response_type grant_type id_token id_token_hint logout_token
  post_logout_redirect_uri credential_offer credential_offer_uri user_code clientDataJSON
  access_token+token_type client_id+redirect_uri client_id+request client_id+request_uri
  client_id+code_challenge client_id+code error+state error+iss iss+sid scope+binding_message
  scope+client_notification_token`
  .trim()
  .split(/\s+/);
// Or if it has one parameter, and goes to an address like this.
const ENDPOINTS = {
  token: /introspect|revo[ck]/i,
  client_id: /\/(?:device[\w/]*|authorize|logout|sign.?out|end.?session)$/i,
};
// JSON is one if it has such a member at its top, or such a mark anywhere.
const MEMBERS = `access_token id_token device_code request_uri redirect_uris jwks_uri token_endpoint
  authorization_servers credential_issuer auth_req_id`.split(/\s+/);
const MARKS = /clientDataJSON|pubKeyCredParams|"rpId"|"kty"|"sets":\s*\{\s*"[^"]*":\s*"eyJ/;
const SCIM = "urn:ietf:params:scim:";
const SCIM_PATH = /\/(?:Users|Groups|Bulk|Schemas|ResourceTypes|ServiceProviderConfig)\b.*/;
const CLUE = /AADSTS\d{5,7}|redirect_uri_mismatch|error"?: ?"[a-z]{5,11}_required/;
const MAX_BODY = 512 * 1024;

export function isTrace(text) {
  const start = text.slice(0, 300);
  const isHar = /"log"\s*:\s*\{/.test(start) && /"entries"\s*:\s*\[/.test(text);
  return isHar || (/"requests"\s*:\s*\[/.test(start) && text.includes('"url"'));
}

export function reduce(text) {
  try {
    const file = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
    const entries =
      file.log?.entries ?? file.requests.map((each) => fromTracer(each, file.timestamp));
    // What earlier messages have named.
    const known = { addresses: new Set(), tokens: new Set(), uses: new Set(), services: new Set() };
    const kept = entries.map((entry) => reduced(entry, known)).filter(Boolean);
    const recorded = file._recorded ?? entries.length;
    const json = JSON.stringify({ _recorded: recorded, log: { entries: kept } });
    return { json, kept: kept.length, recorded };
  } catch {
    throw new Error("This recording is damaged or was cut short, so none of it was sent.");
  }
}

function fromTracer(traced, ended) {
  const listed = (headers) =>
    (headers ?? []).map((each) => (Array.isArray(each) ? { name: each[0], value: each[1] } : each));
  // An export can mask or hash what was posted, but keeps the message decoded beside it.
  const params = (traced.post ?? []).flatMap(([name, value]) => {
    if (!/^(?:\{hash:|\*+$)/.test(value)) return [{ name, value }];
    return /^SAMLRe/.test(name) && traced.saml ? [{ name, value: traced.saml }] : [];
  });
  const { method, url, responseStatus } = traced;
  const response = { status: Number(responseStatus) || 0, headers: listed(traced.responseHeaders) };
  const date = new Date(header(response, "date"));
  const request = { method, url, headers: listed(traced.requestHeaders), postData: { params } };
  return { startedDateTime: isNaN(date) ? ended : date.toISOString(), request, response };
}

function reduced({ startedDateTime, request, response }, known) {
  if (request.method === "OPTIONS" || !/^https?:/.test(request.url)) return null;
  const { status = 0, headers = [], content, redirectURL } = response ?? {};
  const address = addressOf(request.url);
  const location = header({ headers }, "location") || redirectURL || "";
  const tells = (url) => isMessage(parametersOf(url), addressOf(url), known);
  const sent = bodyOf(textOf(request.postData), address, known);

  // Another service's key is not the sign-in's token. Of the calls with that token, the first and
  // the first that is refused are enough.
  const token = header(request, "authorization").match(/^(?:bearer|dpop) +(.+)/i)?.[1] ?? "";
  const isOurs = token.startsWith("eyJ") || known.tokens.has(token) || !!header(request, "dpop");
  const use = `${token} ${status === 401 || status === 403}`;
  const isUserInfo = token && /userinfo/i.test(address);
  const isScim = SCIM_PATH.test(address) && known.services.has(address.replace(SCIM_PATH, ""));
  const isNew = isOurs && !known.uses.has(use);
  const asks = sent || isUserInfo || isScim || isNew || tells(request.url);
  known.uses.add(use);

  const text = textOf(content);
  const isPage = /html/.test(content?.mimeType);
  let answered = isPage ? (text.match(CLUE)?.[0] ?? "") : bodyOf(text, "", known);
  const json = asks && !answered && secrets.parsed(text);
  if (json && (isUserInfo || (sent && /introspect/i.test(address) && "active" in Object(json)))) {
    answered = JSON.stringify(secrets.cleanDocument(json));
  } else if (json?.error && status >= 400) answered = JSON.stringify(secrets.cleanParameters(json));
  if (!asks && !answered && !tells(location)) return null;

  remember(known, [request.url, location, `?${sent}`], answered);
  if ((sent + answered).includes(SCIM)) known.services.add(address.replace(SCIM_PATH, ""));
  return {
    startedDateTime,
    request: {
      method: request.method,
      url: secrets.cleanUrl(request.url),
      headers: secrets.cleanHeaders(request.headers ?? [], isOurs),
      postData: { text: sent },
    },
    response: {
      status,
      headers: secrets.cleanHeaders([...headers, { name: "location", value: location }]),
      content: { mimeType: content?.mimeType, text: answered },
    },
  };
}

function remember(known, urls, answered) {
  for (const parameters of urls.map(parametersOf)) {
    for (const name of ["redirect_uri", "post_logout_redirect_uri"]) {
      if (parameters.get(name)) known.addresses.add(addressOf(parameters.get(name)));
    }
    known.tokens.add(parameters.get("access_token"));
  }
  known.tokens.add(secrets.parsed(answered)?.access_token);
}

function header(message, name) {
  return message.headers?.findLast((each) => each.name.toLowerCase() === name)?.value ?? "";
}

function addressOf(url) {
  return url.split(/[?#]/)[0];
}

function parametersOf(url) {
  return new URLSearchParams(url.split(/[?#]/).slice(1).join("&"));
}

function isMessage(parameters, address, known) {
  const has = (name) => parameters.has(name);
  return (
    known.addresses.has(address) ||
    SIGNS.some((sign) => sign.split("+").every(has)) ||
    Object.entries(ENDPOINTS).some(([name, path]) => has(name) && path.test(address)) ||
    (parameters.get("code")?.length >= 8 && (has("state") || has("iss"))) ||
    ["response", "access_token"].some((name) => parameters.get(name)?.startsWith("eyJ"))
  );
}

function textOf(content) {
  const { mimeType, text, params, encoding } = content ?? {};
  const isAsset = /script|css|image|font|video|audio|wasm/.test(mimeType);
  if (isAsset || text?.length > MAX_BODY) return "";
  const form = (pairs) => String(new URLSearchParams(pairs));
  if (!text) return form((params ?? []).map(({ name, value }) => [name, value ?? ""]));
  if (text.startsWith("--")) {
    const parts = text.matchAll(/; name="([\w-]+)"\r\n\r\n([^\r]*)/g);
    return form([...parts].map((part) => part.slice(1)));
  }
  if (encoding !== "base64") return text.trim();
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (each) => each.charCodeAt(0)));
  } catch {
    return "";
  }
}

// What may be sent of a body, which is often nothing.
function bodyOf(text, address, known) {
  if (text.startsWith("<")) {
    const isSaml = text.includes("urn:oasis:names:tc:SAML:2");
    return isSaml && !/<html|<(?:\w+:)?Password[ >]/i.test(text) ? text : "";
  }
  if (/^eyJ[\w-]+\.[\w.-]+$/.test(text)) return text;
  if (!text.startsWith("{")) {
    const isForm =
      text.includes("clientDataJSON") || isMessage(new URLSearchParams(text), address, known);
    return isForm && /^[\w.%[\]-]+=/.test(text) ? secrets.cleanForm(text) : "";
  }
  const value = secrets.parsed(text) ?? {};
  // A sign-in page's own JSON may repeat the request beside the user's password.
  if ("grant_type" in value || "response_type" in value) {
    return JSON.stringify(secrets.cleanParameters(value));
  }
  const isDocument =
    MARKS.test(text) || text.includes(SCIM) || MEMBERS.some((name) => name in value);
  return isDocument ? JSON.stringify(secrets.cleanDocument(value)) : "";
}
