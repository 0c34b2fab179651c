"""SETs that a sound transmitter would not have sent."""

from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run
from soup.runs.runners.oauth2.actors.signing import forge
from soup.runs.runners.ssf.actors.client import Json
from soup.runs.runners.ssf.actors.feed import claims_of
from soup.sandbox.users import DEMO_USERS
from soup.services.ssf.transmitter import events
from soup.services.ssf.users import identifiers, members


def about_another_user(run: Run, token: str, *, unsigned: bool = False) -> str:
    """What an attacker can do without the transmitter's key."""
    form = members(claims_of(token)["sub_id"])["user"]["format"]
    victim = identifiers(DEMO_USERS[run.another_user()])[form]
    return forge(run, token, {"sub_id": victim}, unsigned=unsigned)


def signed_again(run: Run, token: str, claims: Json) -> str:
    """What a faulty transmitter can do with it."""
    faulty = events.sign(claims_of(token) | claims)
    run.keep(Token("faulty_security_event_token", faulty))
    return faulty
