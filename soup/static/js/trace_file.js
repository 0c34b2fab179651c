// Cuts a HAR file or SAML-tracer's export down to its identity messages, as a small HAR file.
// It keeps what soup/inspector/trace/files.py reads. Only listed headers and parameters stay.

const words = (text) => new Set(text.trim().split(/\s+/));

const HEADERS = words("authorization cache-control content-type date dpop if-match location www-authenticate");
const PARAMETERS = words(`
  SAMLRequest SAMLResponse SAMLart RelayState SigAlg Signature response_type response_mode response
  client_id redirect_uri scope state nonce code code_challenge code_challenge_method code_verifier
  prompt max_age acr_values claims resource audience request request_uri request_uri_method dpop_jkt
  authorization_details iss error error_description error_uri grant_type refresh_token device_code
  user_code assertion client_assertion client_assertion_type subject_token subject_token_type
  actor_token actor_token_type requested_token_type auth_req_id pre-authorized_code access_token
  id_token token_type expires_in token token_type_hint id_token_hint logout_token response_uri
  post_logout_redirect_uri credential_offer credential_offer_uri dcql_query presentation_definition
  presentation_definition_uri client_id_scheme filter attributes startIndex count`);
// That these were sent matters to a check. Their values do not.
const MASKED = words("client_secret password username");
const SECRET = /pass(?!key)|pwd|secret|otp|(?:^|[^a-z])pin(?![a-z])|cookie|session|csrf|^(?:d|p|q|dp|dq|qi|k)$/i;
const REMOVED = "(removed)";

// A message has all the parameters of one of these.
const SIGNS = `
  SAMLRequest SAMLResponse SAMLart response_type grant_type id_token id_token_hint logout_token
  post_logout_redirect_uri credential_offer credential_offer_uri user_code access_token
  client_id+redirect_uri client_id+request client_id+request_uri client_id+code_challenge
  client_id+code code+state code+iss error+state error+iss`.trim().split(/\s+/);
// JSON has one of these at its top.
const MEMBERS = words(`
  access_token id_token device_code request_uri redirect_uris jwks_uri token_endpoint kty sets
  authorization_servers credential_issuer Operations`);
const DOCUMENT = /clientDataJSON|pubKeyCredParams|"rpId"|"kty"|urn:ietf:params:scim:/;
const PATH = /userinfo|introspect|revo[ck]|\/device[\w/]*$/i;
const SCIM_PATH = /\/(?:Users|Groups|Schemas|ResourceTypes|ServiceProviderConfig)\b/;
const CLUE = /AADSTS\d{5,7}|redirect_uri_mismatch/;
const MAX_BODY = 512 * 1024;

export function isTrace(text) {
  const start = text.slice(0, 300);
  const isHar = /"log"\s*:\s*\{/.test(start) && /"entries"\s*:\s*\[/.test(text);
  return isHar || (/"requests"\s*:\s*\[/.test(start) && text.includes('"url"'));
}

export function reduce(text) {
  try {
    const file = JSON.parse(text.trim());
    const entries = file.log?.entries ?? file.requests.map((each) => fromTracer(each, file.timestamp));
    const memory = { addresses: new Set(), uses: new Set() };
    const kept = entries.map((entry) => reduced(entry, memory)).filter(Boolean);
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

function header(message, name) {
  return message.headers?.findLast((each) => each.name.toLowerCase() === name)?.value ?? "";
}

function reduced({ startedDateTime, request, response }, memory) {
  if (request.method === "OPTIONS" || !/^https?:/.test(request.url)) return null;
  response ??= {};
  const address = request.url.split(/[?#]/)[0];
  const location = header(response, "location") || response.redirectURL || "";
  const isKnown = PATH.test(address) || SCIM_PATH.test(address);
  const status = response.status ?? 0;
  const sent = bodyOf(request.postData, isKnown || memory.addresses.has(address));
  const tells = (url) => isMessage(parametersOf(url)) || memory.addresses.has(url.split(/[?#]/)[0]);
  // An app sends one token with every call. Its first use and first refusal are enough.
  const use = `${header(request, "authorization")} ${status === 401 || status === 403}`;
  const isNew = /^(?:bearer|dpop)/i.test(use) && !memory.uses.has(use);
  memory.uses.add(use);
  const asks = Boolean(sent) || isKnown || isNew || tells(request.url);
  const isPage = /html/.test(response.content?.mimeType ?? "");
  const answered = isPage
    ? (asks && textOf(response.content).match(CLUE)?.[0]) || ""
    : bodyOf(response.content, false, isKnown, asks && status >= 400);
  if (!asks && !answered && !tells(location)) return null;

  for (const parameters of [parametersOf(request.url), parametersOf(location), parametersOf(`?${sent}`)]) {
    for (const name of ["redirect_uri", "post_logout_redirect_uri"]) {
      if (parameters.has(name)) memory.addresses.add(parameters.get(name).split(/[?#]/)[0]);
    }
  }
  return {
    startedDateTime,
    request: {
      method: request.method,
      url: cleanUrl(request.url),
      headers: cleanHeaders(request.headers),
      postData: { text: sent },
    },
    response: {
      status,
      headers: cleanHeaders([...(response.headers ?? []), { name: "location", value: location }]),
      content: { mimeType: response.content?.mimeType, text: answered },
    },
  };
}

function parametersOf(url) {
  return new URLSearchParams(url.split(/[?#]/).slice(1).join("&"));
}

function isMessage(parameters) {
  const signed = parameters.get("response")?.startsWith?.("eyJ");
  return signed || SIGNS.some((sign) => sign.split("+").every((name) => parameters.has(name)));
}

function textOf(content) {
  const { mimeType, text, params, encoding } = content ?? {};
  if (text?.length > MAX_BODY || /script|css|image|font|video|audio|wasm/.test(mimeType ?? "")) return "";
  if (!text) return String(new URLSearchParams((params ?? []).map((p) => [p.name, p.value ?? ""])));
  if (encoding !== "base64") return text;
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (each) => each.charCodeAt(0)));
  } catch {
    return "";
  }
}

// What may be sent of a body, which is often nothing.
function bodyOf(content, isExpected, isWanted = false, isRefusal = false) {
  const text = textOf(content).trim();
  if (text.startsWith("<")) return text.includes("urn:oasis:names:tc:SAML:2") && !/<html|Password>/i.test(text) ? text : "";
  if (/^eyJ[\w-]+\.[\w.-]+$/.test(text)) return text;
  if (!text.startsWith("{")) {
    const form = new URLSearchParams(text);
    return isExpected || isMessage(form) || text.includes("clientDataJSON") ? cleanForm(text) : "";
  }
  const value = parsed(text) ?? {};
  const members = new Map(Object.entries(value));
  const only = (names) => JSON.stringify(scrub(Object.fromEntries([...members].filter(([n]) => names(n)))));
  // A sign-in page's own JSON may repeat the request beside the user's password.
  if (members.has("grant_type") || members.has("response_type")) {
    return only((name) => PARAMETERS.has(name) || MASKED.has(name));
  }
  if (isWanted || DOCUMENT.test(text) || [...members.keys()].some((name) => MEMBERS.has(name))) {
    return only(() => true);
  }
  return isRefusal && members.has("error") ? only((name) => PARAMETERS.has(name)) : "";
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function scrub(value) {
  if (typeof value === "string" && value.startsWith("{") && parsed(value)) {
    return JSON.stringify(scrub(parsed(value)));
  }
  if (Array.isArray(value)) return value.map(scrub);
  if (value === null || typeof value !== "object") return value;
  const isSecret = (name) => SECRET.test(name) || (name === "value" && SECRET.test(value.path));
  const entries = Object.entries(value).map(([name, member]) => {
    const isPublic = /_(?:endpoint|supported|at)$|^changePassword$/.test(name);
    return [name, isSecret(name) && !isPublic ? REMOVED : scrub(member)];
  });
  return Object.fromEntries(entries);
}

// The pairs that stay are not encoded again, since SAML signs them as they are.
function cleanForm(text) {
  const pairs = text.split("&").flatMap((pair) => {
    const [[name, value] = []] = new URLSearchParams(pair);
    if (MASKED.has(name)) return [`${name}=${REMOVED}`];
    if (PARAMETERS.has(name) || /^(?:clientDataJSON|authenticatorData|attestationObject|signature)$/.test(name)) return [pair];
    return value?.includes("clientDataJSON") ? [String(new URLSearchParams({ [name]: scrub(value) }))] : [];
  });
  return pairs.join("&");
}

function cleanUrl(url) {
  const [rest, fragment = ""] = url.split("#");
  const [address, ...query] = rest.split("?");
  // A user's name and password, and Java's session id, can be in the address itself.
  const bare = address.replace(/\/\/[^/]*@/, "//").replace(/;jsessionid=[^/]*/i, "");
  const [search, hash] = [query.join("?"), fragment.replace(/^[/!][^?]*\?/, "")].map(cleanForm);
  return bare + (search && `?${search}`) + (hash && `#${hash}`);
}

function cleanHeaders(headers = []) {
  const kept = new Map();
  for (const { name, value } of headers) {
    if (value && HEADERS.has(name.toLowerCase())) kept.set(name.toLowerCase(), value);
  }
  if (kept.has("location")) kept.set("location", cleanUrl(kept.get("location")));
  const scheme = kept.get("authorization")?.split(" ")[0];
  if (scheme && !/^(?:bearer|dpop)$/i.test(scheme)) {
    kept.set("authorization", /^basic$/i.test(scheme) ? `Basic ${REMOVED}` : REMOVED);
  }
  return [...kept].map(([name, value]) => ({ name, value }));
}
