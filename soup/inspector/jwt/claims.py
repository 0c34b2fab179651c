"""Checks the registered claims, and reads the times among them."""

from datetime import UTC, datetime, timedelta
from typing import Any, cast

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, iso, quote
from soup.inspector.result_types import Times
from soup.inspector.wire import token_json

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_CLOCK_SKEW = timedelta(seconds=60)


def check_claims(claims: dict[str, Any], findings: Findings) -> None:
    for name in ("iss", "sub", "jti"):
        if not isinstance(claims.get(name, ""), str):
            findings.add("claim_wrong_type", f"{name} must be a string, not {quote(claims[name])}.")
    audience = claims.get("aud", "")
    if not all(
        isinstance(a, str) for a in (audience if isinstance(audience, list) else [audience])
    ):
        findings.add("claim_wrong_type", "aud must be a string or an array of strings.")


def read_times(claims: dict[str, Any], expected: Expected, findings: Findings) -> Times:
    times = {
        name: time
        for name in Times.__annotations__
        if name in claims and (time := _read_time(name, claims[name], findings))
    }
    expected.check_window(findings, "The token", times.get("nbf"), times.get("exp"))
    if "iat" in times and times["iat"] - expected.at > _CLOCK_SKEW:
        findings.add(
            "issued_in_future",
            f"iat is {iso(times['iat'])}, which has not come yet. "
            "The issuer's clock may be wrong, or it wrote local time in place of UTC.",
        )
    return cast(Times, {name: iso(time) for name, time in times.items()})


def _read_time(name: str, value: Any, findings: Findings) -> datetime | None:
    if isinstance(value, str) and token_json.is_too_large(value):
        value = float(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        findings.add(
            "time_not_numeric",
            f"{name} is {quote(value)}. It must be a JSON number, of seconds since 1970.",
        )
    elif 10**12 <= value < 10**13:  # As milliseconds, the years 2001 to 2286.
        findings.add(
            "time_in_milliseconds",
            f"{name} looks like milliseconds, for {iso(_EPOCH + timedelta(milliseconds=value))}. "
            "Verifiers read it as seconds, which is tens of thousands of years away.",
        )
    else:
        try:
            return _EPOCH + timedelta(seconds=value)
        except OverflowError:
            findings.add(
                "time_out_of_range",
                f"{name}, read as seconds since 1970, falls outside the years 1 to 9999.",
            )
    return None
