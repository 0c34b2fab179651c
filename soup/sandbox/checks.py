"""How a service makes a check. A run can watch, and so show the checks that were really made."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from django.utils.text import Truncator

from soup.sandbox.refusals import Refusal

MAX_QUOTED = 200


@dataclass(frozen=True)
class Observation:
    # A subject and a check, such as `assertion.audience`. A thing done has only a subject.
    id: str
    text: str
    values: Mapping[str, object]
    # None for a thing done.
    passed: bool | None = None


_watcher: ContextVar[Callable[[Observation], None]] = ContextVar("watcher")


@contextmanager
def watched_by(watcher: Callable[[Observation], None]) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def tell(subject: str, text: str, /, **values: object) -> None:
    _observe(Observation(subject, text, values))


def holds(check: str, rule: str, passed: bool, /, **values: object) -> bool:
    """For a check whose failure the caller is never told of."""
    _observe(Observation(check, rule, values, passed))
    return passed


def require(check: str, rule: str, passed: bool, /, **values: object) -> None:
    """Refuses with the rule and the values, unless it passed."""
    if not holds(check, rule, passed, **values):
        details = "; ".join(f"{name}: {quoted(value)}" for name, value in values.items())
        raise Refusal(check, f"{rule} ({details})" if details else rule)


def require_equal(check: str, rule: str, received: object, expected: object) -> None:
    if received == expected:
        require(check, rule, True, received=received)
    else:
        require(check, rule, False, expected=expected, received=received)


def quoted(value: object) -> str:
    """A stranger's value, made fit for a page or an XML document."""
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    shown = "none" if value is None or not text else Truncator(text[:1000]).chars(MAX_QUOTED)
    return "".join(character if character.isprintable() else "\ufffd" for character in shown)


def _observe(observation: Observation) -> None:
    if watcher := _watcher.get(None):
        watcher(observation)
