// A wallet built on @openid4vc. It gets credentials by both grants, and presents in every mode.
import assert from "node:assert/strict";
import { createHash, randomBytes, X509Certificate } from "node:crypto";
import * as oauth2 from "@openid4vc/oauth2";
import { Openid4vciClient } from "@openid4vc/openid4vci";
import { Openid4vpClient } from "@openid4vc/openid4vp";
import { setGlobalConfig } from "@openid4vc/utils";
import { SDJwtInstance } from "@sd-jwt/core";
import { DcqlQuery } from "dcql";
import * as jose from "jose";

setGlobalConfig({ allowInsecureUrls: true });
const issuer = process.argv[2];
const { origin, pathname } = new URL(issuer);
const text = async (url) => (await fetch(url)).text();

async function post(path, body) {
  const response = await fetch(issuer + path, { method: "POST", body: JSON.stringify(body) });
  const answer = await response.json();
  assert.ok(response.ok, answer.error_description);
  return answer;
}

const { publicKey, privateKey } = await jose.generateKeyPair("ES256");
const publicJwk = await jose.exportJWK(publicKey);
const signer = { method: "jwk", alg: "ES256", publicJwk };
const anchor = new X509Certificate(await text(`${issuer}/verifier/trust-anchor.pem`));
const published = JSON.parse(await text(`${origin}/.well-known/jwt-vc-issuer${pathname}`));
const hash = (data, alg) => createHash(alg.replace("-", "")).update(data).digest();

const callbacks = {
  hash,
  generateRandom: randomBytes,
  clientAuthentication: oauth2.clientAuthenticationAnonymous(),
  async signJwt(_, { header, payload }) {
    const jwt = await new jose.SignJWT(payload).setProtectedHeader(header).sign(privateKey);
    return { jwt, signerJwk: publicJwk };
  },
  async verifyJwt({ x5c }, { compact }) {
    const leaf = new X509Certificate(Buffer.from(x5c[0], "base64"));
    assert.ok(leaf.checkIssued(anchor) && leaf.verify(anchor.publicKey));
    await jose.jwtVerify(compact, leaf.publicKey);
    return { verified: true, signerJwk: await jose.exportJWK(leaf.publicKey) };
  },
  async encryptJwe({ publicJwk: jwk, alg, enc, apu, apv }, data) {
    const [u, v] = [apu, apv].map(jose.base64url.decode);
    const jwe = await new jose.CompactEncrypt(Buffer.from(data))
      .setProtectedHeader({ alg, enc, kid: jwk.kid })
      .setKeyManagementParameters({ apu: u, apv: v })
      .encrypt(await jose.importJWK(jwk));
    return { jwe, encryptionJwk: jwk };
  },
  getX509CertificateMetadata: () => ({ sanDnsNames: [], sanUriNames: [] }),
};

const sdJwt = new SDJwtInstance({
  hasher: hash,
  verifier: async (data, signature) =>
    Boolean(await jose.jwtVerify(`${data}.${signature}`, jose.createLocalJWKSet(published.jwks))),
  kbSignAlg: "ES256",
  async kbSigner(data) {
    const algorithm = { name: "ECDSA", hash: "SHA-256" };
    const signature = await crypto.subtle.sign(algorithm, privateKey, Buffer.from(data));
    return Buffer.from(signature).toString("base64url");
  },
});

async function open(client, order) {
  const { link, tx_code: txCode } = await post("/offers", order);
  const credentialOffer = await client.resolveCredentialOffer(link);
  const issuerMetadata = await client.resolveIssuerMetadata(credentialOffer.credential_issuer);
  return { credentialOffer, issuerMetadata, txCode };
}

async function requestCredential(client, { credentialOffer, issuerMetadata }, tokens) {
  const [credentialConfigurationId] = credentialOffer.credential_configuration_ids;
  const asked = { issuerMetadata, credentialConfigurationId };
  const { c_nonce: nonce } = await client.requestNonce({ issuerMetadata });
  const { jwt } = await client.createCredentialRequestJwtProof({ ...asked, signer, nonce });
  const access = { accessToken: tokens.accessTokenResponse.access_token, dpop: tokens.dpop };
  const answer = await client.retrieveCredentials({ ...asked, ...access, proofs: { jwt: [jwt] } });
  return [answer.credentialResponse, { issuerMetadata, ...access }];
}

async function preAuthorized(order) {
  const client = new Openid4vciClient({ callbacks });
  const offer = await open(client, order);
  const tokens = await client.retrievePreAuthorizedCodeAccessTokenFromOffer(offer);
  const [answer, access] = await requestCredential(client, offer, tokens);
  if (answer.transaction_id) {
    const poll = { ...access, transactionId: answer.transaction_id };
    return (await client.retrieveDeferredCredentials(poll)).deferredCredentialResponse;
  }
  const notification = { notificationId: answer.notification_id, event: "credential_accepted" };
  await client.sendNotification({ ...access, notification });
  return answer;
}

async function signIn(url) {
  const page = await fetch(url);
  const inputs = (await page.text()).matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  const body = new URLSearchParams([...inputs].map((found) => found.slice(1)));
  body.append("user", "demo-user-2");
  body.append("decision", "approve");
  const headers = { Cookie: page.headers.get("Set-Cookie").split(";")[0] };
  const answer = await fetch(url, { method: "POST", headers, body, redirect: "manual" });
  return new URL(answer.headers.get("Location")).searchParams.get("code");
}

async function withAuthorizationCode() {
  const [clientId, redirectUri, dpop] = ["node-wallet", "wallet://callback", { signer }];
  const order = { client_id: clientId, jwk: publicJwk };
  const attested = await post("/wallet-provider/attestation", order);
  const clientAuthentication = oauth2.clientAuthenticationClientAttestationJwt({
    clientAttestationJwt: attested.wallet_attestation,
    callbacks,
  });
  const client = new Openid4vciClient({ callbacks: { ...callbacks, clientAuthentication } });
  const offer = await open(client, { grant: "authorization_code" });
  const asked = { ...offer, clientId, redirectUri, dpop, scope: "employee_badge" };
  const started = await client.createAuthorizationRequestUrlFromOffer(asked);
  const tokens = await client.retrieveAuthorizationCodeAccessTokenFromOffer({
    ...asked,
    authorizationCode: await signIn(started.authorizationRequestUrl),
    pkceCodeVerifier: started.pkce.codeVerifier,
  });
  assert.equal(tokens.accessTokenResponse.token_type, "DPoP");
  return (await requestCredential(client, offer, tokens))[0];
}

async function present({ credentials: [{ credential }] }, response_mode, claims) {
  const { payload: held } = await sdJwt.verify(credential);
  const client = new Openid4vpClient({ callbacks });
  const order = { response_mode, claims };
  const { transaction_id, ...start } = await post("/verifier/transactions", order);
  const authorizationRequest = start.link ?? start.request.data;
  const { params } = client.parseOpenid4vpAuthorizationRequest({ authorizationRequest });
  const resolved = await client.resolveOpenId4vpAuthorizationRequest({
    authorizationRequestPayload: params,
    responseMode: start.link ? { type: "direct_post" } : { type: "dc_api", expectedOrigin: origin },
  });
  const request = resolved.authorizationRequestPayload;

  const query = DcqlQuery.parse(resolved.dcql.query);
  DcqlQuery.validate(query);
  const described = { credential_format: "dc+sd-jwt", vct: held.vct, claims: held };
  const found = DcqlQuery.query(query, [{ ...described, cryptographic_holder_binding: true }]);
  assert.ok(found.can_be_satisfied);
  const [{ id, claims: paths }] = query.credentials;
  const frame = Object.fromEntries(
    paths.map(({ path: [name] }) => [name, name === "roles" ? { 1: true } : true]),
  );
  const aud = start.link ? request.client_id : `origin:${origin}`;
  const kb = { payload: { aud, nonce: request.nonce, iat: Math.floor(Date.now() / 1000) } };
  const vp_token = { [id]: [await sdJwt.present(credential, frame, { kb })] };

  const serverMetadata = {
    authorization_encryption_alg_values_supported: ["ECDH-ES"],
    authorization_encryption_enc_values_supported: ["A128GCM"],
  };
  const response = await client.createOpenid4vpAuthorizationResponse({
    authorizationRequestPayload: request,
    authorizationResponsePayload: { vp_token },
    jarm: response_mode.endsWith(".jwt") && { encryption: { nonce: "wallet" }, serverMetadata },
    origin,
  });
  const data = start.link ? undefined : { response: response.jarm.responseJwt };
  if (start.link) {
    const asked = { authorizationRequestPayload: request, ...response };
    assert.equal((await client.submitOpenid4vpAuthorizationResponse(asked)).response.status, 200);
  }
  return (await post("/verifier/result", { transaction_id, data })).disclosed;
}

const first = await preAuthorized({ tx_code: true, by_reference: true });
const second = await withAuthorizationCode();
const pending = await preAuthorized({ credential: "ProfessionalLicense" });
assert.ok(pending.transaction_id && pending.interval > 0);
const learned = [
  await present(first, "direct_post", ["age_over_18"]),
  await present(second, "direct_post.jwt", ["email", "department"]),
  await present(first, "dc_api.jwt", ["roles"]),
];
console.log(JSON.stringify(learned));
