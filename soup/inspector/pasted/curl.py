"""The request that a curl command makes. Nothing is run, and no file that it names is read."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import quote

from soup.inspector.wire import envelope
from soup.inspector.wire.encoded import encodable
from soup.inspector.wire.envelope import Envelope

COMMAND = re.compile(r"^[^\n]{0,80}?\bcurl(?:\.exe)? (?=[\s\\^]*[-'\"^$h\w])", re.MULTILINE)

_MOST_WORDS = 1000
# shlex takes quadratic time in a word's length, and lacks the $'…' that browsers write.
_PIECE = re.compile(
    r"""'(?P<single>[^']*+)'? | \$'(?P<ansi>(?:[^'\\]|\\.)*+)'? | "(?P<double>(?:[^"\\]|\\.)*+)"?
      | (?P<end>\n|[|;]|&&) | (?P<space>[^\S\n]+|[\\`][^\S\n]*+\n) | \\(?P<escaped>.)
      | (?P<bare>[^\s'"\\|;$]+|.)""",
    re.VERBOSE | re.DOTALL,
)
_DATA = ("-d", "--data", "--data-raw", "--data-binary", "--data-ascii", "--json")
_WITH_VALUE = re.compile(
    "-[HXdubAeoFxEmcwT]|--(?:header|request|url|data.*|json|user|user-agent|cookie|cookie-jar|form"
    "|referer|output|proxy|cert|key|cacert|max-time|write-out|oauth2-bearer|resolve)"
)
_TYPOGRAPHIC = str.maketrans("\u2018\u2019\u201c\u201d\u00a0", "''\"\" ")


def request(command: str) -> Envelope:
    """`command` is what follows the word curl."""
    method, url, headers, data, in_query = "", "", {}, [], False
    for option, value in _options(_words(command)):
        if option in ("-H", "--header"):
            name, _, content = value.partition(":")
            headers[name.strip().lower()] = content.strip()
        elif option in ("-X", "--request"):
            method = value.upper()
        elif option in ("-u", "--user"):
            headers["authorization"] = f"Basic {base64.b64encode(value.encode()).decode()}"
        elif option == "--oauth2-bearer":
            headers["authorization"] = f"Bearer {value}"
        elif option in ("--data-urlencode", "-F", "--form"):
            name, equals, content = value.partition("=")
            content = content if option == "--data-urlencode" else content.strip('"')
            data.append(f"{name}{equals}{quote(content)}")
        elif option in _DATA:
            data.append(value)
        elif option in ("", "--url"):
            url = url or value
        in_query |= option in ("-G", "--get")
    body = "&".join(data)
    if in_query:
        url, body = f"{url}{'&' if '?' in url else '?'}{body}", ""
    method = method or ("POST" if body else "GET")
    return envelope.of_request(method, url, headers, envelope.of_body(body))


def _options(words: Iterator[str]) -> Iterator[tuple[str, str]]:
    for word in words:
        # Short options run together, and the last may have its value attached: -sXPOST.
        short = re.fullmatch("-[sSvikLfgG]*?([HXdubAeoFxEmcwT])(.*)", word, re.DOTALL)
        option, value = (f"-{short[1]}", short[2]) if short else word.partition("=")[::2]
        if not word.startswith("-"):
            yield "", word
        else:
            yield option, value or (next(words, "") if _WITH_VALUE.fullmatch(option) else "")


def _words(command: str) -> Iterator[str]:
    command = command.replace("\r\n", "\n").translate(_TYPOGRAPHIC)
    # Windows' cmd escapes with a caret.
    if re.search(r'\^["\n]', command):
        command = re.sub(r"\^(.)", lambda m: m[1].strip("\n"), command, flags=re.DOTALL)
    word: list[str] = []
    for _, piece in zip(range(8 * _MOST_WORDS), _PIECE.finditer(command), strict=False):
        kind = piece.lastgroup or ""
        if kind == "double":
            word.append(re.sub(r'\\\n|\\(["\\$`])', r"\1", piece[kind]))
        elif kind == "ansi":
            word.append(re.sub(r"(?s)\\(u[0-9a-f]{4}|.)", _unescape, piece[kind]))
        elif kind not in ("space", "end"):
            word.append(piece[kind])
        else:
            yield from ["".join(word)] if word else []
            word = []
            # A line that begins with an option belongs to it, although its backslash was lost.
            if kind == "end" and not re.compile(r"\s{0,40}-").match(command, piece.end()):
                return
    yield from ["".join(word)] if word else []


def _unescape(found: re.Match[str]) -> str:
    if len(found[1]) > 1:
        return encodable(chr(int(found[1][1:], 16)))
    return {"n": "\n", "r": "\r", "t": "\t"}.get(found[1], found[1])
