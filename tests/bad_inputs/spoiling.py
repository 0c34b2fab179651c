"""Spoils one thing in a valid request, at any depth of its encodings."""

import json
import re
import zlib
from base64 import b64encode, urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from random import Random
from urllib.parse import parse_qsl, quote, unquote, urlencode

import cbor2
from joserfc.jws import JWSRegistry

NUMBERS = [0, -1, 1.5, 2**15, 2**31, 2**63, -(2**63) - 1, 10**12, 10**30, 10**400, 1e308, -1e308]
MARKS = [
    *"\0\n\r\t\x1b\x7f\x85\xa0\xe9\xdf\xb2\u0130\u0663\u2028\u202e\uffff\U0001f600\ud800\udc80"
]
MARKS += [*" \"'\\/%&=?#;:,.*@~+-_<>[]{}()", "%zz", "%00", "%ff", "&#0;", "&x;", "{0}", "%s"]
TEXTS = ["", "null", "true", "[]", "{}", "NaN", "1e999", "9" * 5000, *map(str, NUMBERS), *MARKS]
TEXTS += ["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2026-02-30T25:00:00Z"]
TEXTS += ["http://", "//[", "http://[::1", "http://a.invalid:x/", "http://a.invalid:99999/"]
TEXTS += ["https://xn--.invalid/", "https://a..invalid/", "https://\u2100.invalid/", "a.b.c", "e30"]
TEXTS += ["(" * 2000, "[" * 2000 + "]" * 2000, "<a>" * 2000 + "</a>" * 2000]
VALUES = [None, True, False, "", "x", [], {}, [None], [[]], [{}], [1], {"": None}, *NUMBERS]
# What json.dumps cannot write.
LITERALS = ["NaN", "-Infinity", "1e999", "9" * 5000, '{"a":1,"a":2}']
LITERALS += [a * n + "1" + b * n for a, b in ("[]", ('{"a":', "}")) for n in (25, 400, 5000)]
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "BREW"]
FORM = "application/x-www-form-urlencoded"
TYPES = [FORM, "application/json", "text/xml", "multipart/form-data", "application/jwt"]
TYPES += ["multipart/form-data; boundary=x", "a/b; c*=x''%ff"]
TYPES += [f"{kind}; charset={name}" for kind in TYPES[:2] for name in ("utf-16", "hex", "idna")]
HEADERS = {
    "Accept": "text/markdown;q=0.5, application/json; indent=4",
    "Accept-Encoding": "gzip;q=1",
    "Access-Control-Request-Method": "POST",
    "Authorization": "Basic YTpi",
    "Content-Type": "application/json; charset=utf-8",
    "Cookie": "sessionid=abcdefgh; csrftoken=b; messages=c",
    "DPoP": "e30.e30.e30",
    "Host": "a.invalid",
    "If-Match": 'W/"1"',
    "If-Modified-Since": "Thu, 01 Jan 2026 00:00:00 GMT",
    "If-None-Match": '"1"',
    "Origin": "https://a.invalid",
    "Range": "bytes=0-1",
    "Referer": "https://a.invalid/",
    "X-Forwarded-For": "192.0.2.1",
}
_HOST = re.compile(r"(?:://|%3A%2F%2F)(?:[\w.:-]|%3A)*.?")
_JWT = re.compile(r"eyJ[\w-]+\.[\w-]*\.[\w.-]*")
_XML_VALUE = re.compile(r'(?<==")[^"]*|(?<=>)[^<]+')
_XML_PART = re.compile(r' [\w:]+="[^"]*"|<[^<>]*/>|(?=(<([\w:]+)[ >].*?</\2>))', re.S)


def raw(text):
    """A lone surrogate becomes bad UTF-8."""
    return text.encode(errors="surrogatepass")


def base64url(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class Spoiler(Random):
    # The key of each JWT that a client signed, so that a spoiled one can be signed again.
    keys = {}

    def request(self, request):
        """The method, target, headers and body. `request` is httpx's."""
        method, body = request.method, request.content
        path, _, query = request.url.raw_path.decode().partition("?")
        headers = [(name.decode(), value.decode()) for name, value in request.headers.raw]
        given = [h for h in headers if h[0] not in ("Host", "Content-Length", "Content-Type")]
        weights = {"method": 1, "type": 1, "added": 3, "path": 3, "header": 4 * bool(given)}
        weights |= {"query": 20 if query else 1, "body": 30 if body else 1}
        match self.choices([*weights], weights.values())[0]:
            case "method":
                method = self.choice([each for each in METHODS if each != method])
            case "type":
                method = "POST" if method == "GET" else method
                headers = [*{**dict(headers), "Content-Type": self.choice(TYPES)}.items()]
            case "added":
                name = self.choice([*HEADERS])
                headers = [*{**dict(headers), name: self.text(HEADERS[name])}.items()]
            case "header":
                headers = [h for h in headers if h not in given] + self.pairs(given)
            case "path":
                parts = path.split("/")
                at = self.choice([n for n, part in enumerate(parts) if part][-2:] or [1])
                parts[at] = quote(raw(self.text(unquote(parts[at]))), safe="%")
                path = "/".join(parts)
            case "query":
                query = self.form(query or "q=a")
            case "body" if request.headers.get("Content-Type") == FORM:
                body = self.form(body.decode()).encode()
            case "body":
                body = raw(self.text(body.decode(errors="replace")))
        return method, f"{path}?{query}" if query else path, headers, body

    def form(self, text):
        if self.random() < 0.05:
            return quote(raw(self.edit(text)), safe="%&=+")
        return urlencode(self.pairs(parse_qsl(text, True)), errors="surrogatepass")

    def pairs(self, pairs):
        name, value = pairs[at := self.randrange(len(pairs))]
        changed = [(name, self.text(value))]
        others = self.choice([[], [(name, value), *changed], *[changed] * 8])
        return [*pairs[:at], *others, *pairs[at + 1 :]]

    def text(self, text):
        if self.random() < 0.9:
            for inside in (self.json, self.xml, self.jwt, self.base64, self.part):
                # Each refuses a text that is not of its kind.
                with suppress(ValueError, IndexError):
                    return inside(text)
        return self.choice(TEXTS) if self.random() < 0.5 else self.edit(text)

    def edit(self, text):
        """It leaves a URL's host whole, so that it cannot come to name another."""
        at = self.choice([0, len(text), self.randint(0, len(text))])
        at = next((m.start() for m in _HOST.finditer(text) if m.start() < at <= m.end()), at)
        long = self.choice("a9\xe9 ") * self.choice([70, 300, 300, 3000, 3000, 70_000])
        added = self.choice([None, long, self.choice(MARKS), self.choice(MARKS), "\0", "\ud800"])
        return text[:at] + (added + text[at:] if added else "")

    def json(self, text):
        if not isinstance(value := json.loads(text), dict | list):
            raise ValueError
        written = json.dumps(self.tree(value, [*VALUES, *["\x01literal"] * 8]))
        return written.replace('"\\u0001literal"', self.choice(LITERALS))

    def tree(self, value, others):
        """Changes one node. A long text is the likeliest, since it has the most inside."""
        root, places = [value], []

        def gather(parent):
            for key in parent if isinstance(parent, dict) else range(len(parent)):
                places.append((parent, key))
                if isinstance(parent[key], dict | list):
                    gather(parent[key])

        gather(root)
        sizes = [len(p[k]) if isinstance(p[k], str | bytes) else 0 for p, k in places]
        ((parent, key),) = self.choices(places, [1 + min(size, 2000) // 50 for size in sizes])
        old, roll = parent[key], self.random()
        if isinstance(old, str) and roll < (0.9 if len(old) > 100 else 0.5):
            parent[key] = self.text(old)
        elif isinstance(old, bytes) and roll < 0.8:
            parent[key] = self.binary(old)
        elif (roll := self.random()) < 0.15 and parent is not root:
            del parent[key]
        elif roll < 0.22 and isinstance(parent, dict):
            parent[self.edit(str(key))] = old
        else:
            parent[key] = self.choice([*others, [old], [old], [old] * 30, {"a": old}])
        return root[0]

    def xml(self, text):
        if not text.lstrip().startswith("<"):
            raise ValueError
        if self.random() < 0.6:
            return self.within(text, _XML_VALUE)
        found = self.choice([*_XML_PART.finditer(text)])
        start, end = found.span(1 if found[1] else 0)
        return text[:start] + text[start:end] * self.choice([0, 0, 2, 20]) + text[end:]

    def jwt(self, text):
        if not _JWT.fullmatch(text):
            raise ValueError
        parts = text.split(".")
        at = self.choice([0, 0, 1, 1, 1, self.randrange(len(parts))])
        parts[at] = self.base64(parts[at])
        if text in self.keys and at < 2:
            algorithm, key = self.keys[text]
            signed = JWSRegistry.algorithms[algorithm].sign(".".join(parts[:2]).encode(), key)
            parts[2] = base64url(signed)
        return ".".join(parts)

    def base64(self, text):
        if not re.fullmatch(r"[\w+/-]{20,}=*", text, re.A):
            raise ValueError
        data, pack = urlsafe_b64decode(f"{text}=="), bytes
        with suppress(zlib.error):
            data, pack = zlib.decompress(data, -15), lambda data: zlib.compress(data, wbits=-15)
        try:
            data = pack(raw(self.text(data.decode())))
        except UnicodeDecodeError:
            if len(text) < 48 and self.random() < 0.7:
                raise
            data = pack(self.binary(data))
        return b64encode(data).decode() if re.search("[+/=]", text) else base64url(data)

    def binary(self, data):
        # A credential's public key ends its authenticator data, and starts with its type.
        start = max(data.find(b"\xa5\x01\x02"), 0) if data[:1] != b"\xa3" else 0
        with suppress(cbor2.CBORError, UnicodeError):
            if isinstance(value := cbor2.loads(data[start:]), dict) and self.random() < 0.8:
                others = [*VALUES, b"", float("nan"), cbor2.CBORTag(1, 10**30), cbor2.undefined]
                return data[:start] + cbor2.dumps(self.tree(value, others))
        at = self.randint(0, len(data))
        middle = self.choice([self.randbytes(1), self.randbytes(1), b"\xff" * 9, b"\x81" * 2000])
        return data[:at] + self.choice([b"", *[middle + data[at + 1 :]] * 3])

    def part(self, text):
        """One part of a message, a URL, a header or a list."""
        head, gap, body = text.partition("\n\n")
        if body and self.random() < 0.7:
            return head + gap + self.text(body)
        if re.fullmatch(r"\S*%[0-9A-F]{2}[^\s&]*", text) and not re.search("[?&=]", text):
            return quote(raw(self.text(unquote(text))), safe="")
        if not re.search(r'[\s&=?;,~"]', text):
            raise ValueError
        return self.within(text, re.compile(r'[^\s&=?;,~"]+'))

    def within(self, text, pattern):
        every = [*pattern.finditer(text)]
        (found,) = self.choices(every, [min(len(each[0]), 300) + 10 for each in every])
        return text[: found.start()] + self.text(found[0]) + text[found.end() :]
