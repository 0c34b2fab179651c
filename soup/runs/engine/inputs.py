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


class Selection(Input):
    """Any number of the choices, separated by spaces or commas. The form has check boxes."""

    # Says that none is chosen, since an empty input stands for the default.
    nothing = "none"

    def clean(self, typed: str) -> str:
        text = Input(self.name, self.label, self.default).clean(typed)
        words = set(text.replace(",", " ").casefold().split())
        if not words <= {*self.choices(), self.nothing}:
            offer = f"{', '.join(self.choices())}, or {self.nothing}"
            raise BadInput(f"The input {self.name} takes any of: {offer}.")
        return " ".join(choice for choice in self.choices() if choice in words) or self.nothing


def _user_id(text: str) -> str:
    user = user_named(DEMO_USERS, text.lower())
    return user.sub if user else text


USER = Input("user", "User", choices=DEMO_USERS.keys, tidy=_user_id)
