// A receiver that knows only the issuer. jose checks what it polls.
import assert from "node:assert/strict";
import { createRemoteJWKSet, jwtVerify } from "jose";

const issuer = process.argv[2];
const { origin, pathname } = new URL(issuer);
const metadata = await (await fetch(`${origin}/.well-known/ssf-configuration${pathname}`)).json();
assert.equal(metadata.issuer, issuer);
const granted = await (await fetch(`${issuer}/token`, { method: "POST" })).json();

async function post(url, body) {
  const headers = {
    Authorization: `Bearer ${granted.access_token}`,
    "Content-Type": "application/json",
  };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, text);
  return text && JSON.parse(text);
}

const { events_supported } = await post(metadata.configuration_endpoint, {});
const stream = await post(metadata.configuration_endpoint, { events_requested: events_supported });
const subject = { format: "email", email: "demo2@example.com" };
await post(metadata.add_subject_endpoint, { stream_id: stream.stream_id, subject });
for (const event of events_supported) await post(`${issuer}/emit`, { event, user: "demo-user-2" });

const keys = createRemoteJWKSet(new URL(metadata.jwks_uri));
const expected = { issuer, audience: stream.aud, typ: "secevent+jwt", algorithms: ["RS256"] };
const { sets } = await post(stream.delivery.endpoint_url, {});
const received = [];
for (const [jti, token] of Object.entries(sets)) {
  const { payload } = await jwtVerify(token, keys, expected);
  assert.deepEqual([payload.jti, payload.sub_id], [jti, subject]);
  received.push(...Object.keys(payload.events));
  await assert.rejects(jwtVerify(token, keys, { ...expected, typ: "at+jwt" }), { claim: "typ" });
}
assert.deepEqual(received, events_supported);

const rest = await post(stream.delivery.endpoint_url, {
  ack: Object.keys(sets),
  returnImmediately: true,
});
assert.deepEqual(rest.sets, {});
console.log(received.length);
