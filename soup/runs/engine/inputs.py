"""What a visitor can set before a run."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from soup.sandbox.users import DEMO_USERS, user_named

MAX_LENGTH = 100


class BadInput(ValueError):
    """Its message says what to change."""


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    # Free text has a default. Of choices, the first is the default.
    default: str = ""
    choices: Callable[[], Collection[str]] = tuple
    tidy: Callable[[str], str] = str
    help: str = ""

    def clean(self, typed: str) -> str:
        if len(typed) > MAX_LENGTH:
            raise BadInput(f"The input {self.name} is over {MAX_LENGTH} characters.")
        text = " ".join(typed.split())
        if not text.isprintable():
            raise BadInput(f"The input {self.name} holds an invisible or control character.")
        choices = {choice.casefold(): choice for choice in self.choices()}
        if not choices:
            return self.tidy(text) or self.default
        chosen = choices.get(self.tidy(text).casefold() or next(iter(choices)))
        if chosen is None:
            raise BadInput(f"The input {self.name} must be one of: {', '.join(self.choices())}.")
        return chosen


def _user_id(text: str) -> str:
    user = user_named(DEMO_USERS, text.lower())
    return user.sub if user else text


USER = Input("user", "User", choices=DEMO_USERS.keys, tidy=_user_id)
