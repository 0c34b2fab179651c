// Takes out of a recorded request all that its protocol does not need. Only listed headers and
// parameters stay, since a password's field can have any name.

const words = (text) => new Set(text.trim().split(/\s+/));

const HEADERS = words(`
  authorization cache-control content-type date dpop if-match location www-authenticate`);
const PARAMETERS = words(`
  SAMLRequest SAMLResponse SAMLart RelayState SigAlg Signature response_type response_mode response
  client_id redirect_uri scope state nonce code code_challenge code_challenge_method code_verifier
  prompt max_age acr_values claims resource audience request request_uri request_uri_method dpop_jkt
  authorization_details iss error error_description error_uri grant_type refresh_token device_code
  user_code assertion client_assertion client_assertion_type subject_token subject_token_type
  actor_token actor_token_type requested_token_type auth_req_id pre-authorized_code access_token
  id_token token_type expires_in token token_type_hint id_token_hint logout_token response_uri
  post_logout_redirect_uri credential_offer credential_offer_uri dcql_query presentation_definition
  presentation_definition_uri client_id_scheme filter attributes startIndex count clientDataJSON
  authenticatorData attestationObject signature`);
// That these were sent matters to a check. Their values do not.
const MASKED = words("client_secret password username");
const SECRET = /pass(?!key)|pwd|secret|otp|\bpin\b|cookie|session|csrf|^(?:d|p|q|dp|dq|qi|k)$/i;
const PUBLIC = /_(?:endpoint|supported|at)$|^changePassword$/;
const REMOVED = "(removed)";

export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

// A JSON document's members cannot be listed, so those that look secret are masked.
export function cleanDocument(value) {
  if (typeof value === "string" && value.startsWith("{") && parsed(value)) {
    return JSON.stringify(cleanDocument(parsed(value)));
  }
  if (Array.isArray(value)) return value.map(cleanDocument);
  if (value === null || typeof value !== "object") return value;
  const members = Object.entries(value).map(([name, member]) => {
    // A SCIM operation names what its value is for.
    const isSecret = SECRET.test(name === "value" ? value.path : name) && !PUBLIC.test(name);
    return [name, isSecret ? REMOVED : cleanDocument(member)];
  });
  return Object.fromEntries(members);
}

export function cleanParameters(object) {
  const members = Object.entries(object).flatMap(([name, value]) => {
    if (MASKED.has(name)) return [[name, REMOVED]];
    return PARAMETERS.has(name) ? [[name, value]] : [];
  });
  return Object.fromEntries(members);
}

// The pairs that stay are not encoded again, since SAML signs them as they are.
export function cleanForm(text) {
  const pairs = text.split("&").flatMap((pair) => {
    const [[name, value = ""] = []] = new URLSearchParams(pair);
    if (MASKED.has(name)) return [`${name}=${REMOVED}`];
    if (PARAMETERS.has(name)) return [pair];
    const isPasskey = value.includes("clientDataJSON");
    return isPasskey ? [String(new URLSearchParams({ [name]: cleanDocument(value) }))] : [];
  });
  return pairs.join("&");
}

export function cleanUrl(url) {
  const [rest, fragment = ""] = url.split("#");
  const [address, ...query] = rest.split("?");
  // A user's name and password, and Java's session id, can be in the address itself.
  const bare = address.replace(/\/\/[^/]*@/, "//").replace(/;jsessionid=[^/]*/i, "");
  const [search, hash] = [query.join("?"), fragment.replace(/^[/!][^?]*\?/, "")].map(cleanForm);
  return bare + (search && `?${search}`) + (hash && `#${hash}`);
}

export function cleanHeaders(headers, keepsAuthorization) {
  const kept = new Map();
  for (const { name, value } of headers) {
    if (value && HEADERS.has(name.toLowerCase())) kept.set(name.toLowerCase(), value);
  }
  if (kept.has("location")) kept.set("location", cleanUrl(kept.get("location")));
  if (kept.has("authorization") && !keepsAuthorization) {
    const scheme = kept.get("authorization").match(/^(?:basic|bearer) /i) ?? "";
    kept.set("authorization", `${scheme}${REMOVED}`);
  }
  return [...kept].map(([name, value]) => ({ name, value }));
}
