// Usage: node openid_client.js PROVIDER FAULT... Runs every scenario and fault at once, each at an
// issuer of its own, and prints as JSON how each one ended.
import assert from "node:assert/strict";
import { inspect } from "node:util";
import * as oidc from "openid-client";

const [provider, ...faults] = process.argv.slice(2);
const redirect_uri = "http://shop.test/callback";
const groups = ["admins", "billing"];
const scope = "openid";
// The provider is plain http on loopback. The second option verifies ID tokens' signatures.
const options = { execute: [oidc.allowInsecureRequests, oidc.enableNonRepudiationChecks] };

async function newIssuer() {
  const url = `${provider}/${crypto.randomUUID()}`;
  const cookies = new Map();

  async function call(method, path, body) {
    const response = await fetch(`${url}/control${path}`, { method, body: JSON.stringify(body) });
    assert(response.ok, await response.text());
  }

  const issuer = {
    control: (controls) => call("PUT", "", controls),
    rotate: () => call("POST", "/rotate"),
    discover: (id = "shop") => oidc.discovery(new URL(url), id, "any-secret", undefined, options),
    // A browser that keeps cookies, and reads no page.
    async visit(address) {
      const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
      const response = await fetch(address, { headers: { cookie }, redirect: "manual" });
      for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split("="));
      assert(response.headers.has("location"), await response.text());
      return new URL(response.headers.get("location"));
    },
  };
  await issuer.control({ users: { ada: { groups }, grace: { groups: ["admirals"] } }, signIn: "ada" });
  return issuer;
}

function assertAda(claims) {
  assert.deepEqual([claims.sub, claims.groups], ["ada", groups]);
}

async function signIn(issuer, config, { build = oidc.buildAuthorizationUrl, DPoP, ...more } = {}) {
  const checks = {
    pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
    expectedState: oidc.randomState(),
    expectedNonce: oidc.randomNonce(),
  };
  const url = await build(config, {
    redirect_uri,
    scope,
    state: checks.expectedState,
    nonce: checks.expectedNonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    code_challenge_method: "S256",
    ...more,
  });
  const callback = await issuer.visit(url);
  const tokens = await oidc.authorizationCodeGrant(config, callback, checks, undefined, { DPoP });
  assertAda(tokens.claims());
  return tokens;
}

const scenarios = {
  async groups(issuer, config) {
    const { access_token } = await signIn(issuer, config);
    assertAda(await oidc.fetchUserInfo(config, access_token, "ada"));
  },

  async dpop(issuer, config) {
    const DPoP = oidc.getDPoPHandle(config, await oidc.randomDPoPKeyPair());
    const { refresh_token } = await signIn(issuer, config, { DPoP });
    const tokens = await oidc.refreshTokenGrant(config, refresh_token, undefined, { DPoP });
    assert.equal(tokens.token_type, "dpop");
    assertAda(await oidc.fetchUserInfo(config, tokens.access_token, "ada", { DPoP }));
    await assert.rejects(oidc.fetchUserInfo(config, tokens.access_token, "ada"), { status: 401 });
  },

  async pushed_request(issuer, config) {
    await issuer.control({ clients: { shop: { require_pushed_authorization_requests: true } } });
    await signIn(issuer, config, { build: oidc.buildAuthorizationUrlWithPAR });
    await assert.rejects(signIn(issuer, config), /registered to always push/);
  },

  async device(_, config) {
    const codes = await oidc.initiateDeviceAuthorization(config, { scope });
    assertAda((await oidc.pollDeviceAuthorizationGrant(config, codes)).claims());
  },

  async ciba(_, config) {
    const started = await oidc.initiateBackchannelAuthentication(config, { scope, login_hint: "grace" });
    const claims = (await oidc.pollBackchannelAuthenticationGrant(config, started)).claims();
    assert.deepEqual([claims.sub, claims.groups], ["grace", ["admirals"]]);
  },

  async token_exchange(issuer, config) {
    const gateway = await issuer.discover("gateway");
    const grant = "urn:ietf:params:oauth:grant-type:token-exchange";
    const { access_token } = await oidc.genericGrantRequest(gateway, grant, {
      subject_token: (await signIn(issuer, config)).access_token,
      subject_token_type: "urn:ietf:params:oauth:token-type:access_token",
      audience: "orders",
    });
    const about = await oidc.tokenIntrospection(gateway, access_token);
    assertAda(about);
    assert.deepEqual([about.active, about.client_id, about.aud], [true, "gateway", "orders"]);
  },

  async logout(issuer, config) {
    async function renewByCookie() {
      await issuer.control({ signIn: null });
      return signIn(issuer, config, { prompt: "none" }).finally(() => issuer.control({ signIn: "ada" }));
    }

    await signIn(issuer, config);
    const id_token_hint = (await renewByCookie()).id_token;
    const post_logout_redirect_uri = "http://shop.test/goodbye";
    const url = oidc.buildEndSessionUrl(config, { id_token_hint, post_logout_redirect_uri, state: "s" });
    assert.equal((await issuer.visit(url)).href, `${post_logout_redirect_uri}?state=s`);
    await assert.rejects(renewByCookie(), { error: "login_required" });
  },

  async key_rotation(issuer, config) {
    const keyOf = ({ id_token }) => JSON.parse(Buffer.from(id_token.split(".")[0], "base64url")).kid;
    const before = await signIn(issuer, config);
    await issuer.rotate();
    // It looks for a new key only when those that it holds are a minute old.
    const [held, later] = [oidc.getJwksCache(config), await issuer.discover()];
    oidc.setJwksCache(later, { ...held, uat: held.uat - 61 });
    const after = await signIn(issuer, later);
    assert.notEqual(keyOf(after), keyOf(before));
    const published = oidc.getJwksCache(later).jwks.keys.map((key) => key.kid);
    assert(published.includes(keyOf(before)));
    assertAda(await oidc.fetchUserInfo(later, before.access_token, "ada"));
  },
};

// Gives the client's reason for refusing, once it has signed in again without the fault.
async function refusal(fault, issuer, config) {
  await issuer.control({ fault });
  const error = await signIn(issuer, config).then(() => assert.fail("It signed in."), (why) => why);
  await issuer.control({ fault: null });
  await signIn(issuer, config);
  const { name, cause } = error;
  return `${name}: ${error.error ?? cause?.message ?? cause?.status ?? error.message}`;
}

async function outcome([name, scenario]) {
  try {
    const issuer = await newIssuer();
    return [name, (await scenario(issuer, await issuer.discover())) ?? "completed"];
  } catch (error) {
    return [name, inspect(error)];
  }
}

const spoiled = faults.map((fault) => [fault, (...given) => refusal(fault, ...given)]);
const outcomes = await Promise.all([...Object.entries(scenarios), ...spoiled].map(outcome));
console.log(JSON.stringify(Object.fromEntries(outcomes)));
