"""The device authorization grant."""

from soup.idp.grant_types import DEVICE_CODE
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import demo_client
from soup.runs.runners.oauth2.inputs import SCOPE

IMPATIENT = Variant(
    "fast_polling",
    "the device polls too fast",
    "The device ignores the interval, and asks again at once.",
    leaves_at="pending_request",
    stopped_at="pending_response",
    refused_by="device_code.interval",
    lesson="The request is still pending. A real device would carry on, adding five seconds to "
    "this wait and to every later one.",
)
DENIED = Variant(
    "user_denies",
    "the user suspects phishing",
    "The code came in a message, not from a device in front of the user, who presses Deny.",
    leaves_at="user_approval",
    stopped_at="check_device_code",
    refused_by="device_code.denied",
    lesson="Nothing in the protocol ties the code to the user's own device. Had the user "
    "approved, whoever started this request would have had the tokens.",
)


@runner([USER, SCOPE], [IMPATIENT, DENIED])
def play(run: Run) -> None:
    device, browser = demo_client(run, "demo-device"), Browser(run)
    steps = ("device_authorization_request", "device_authorization_response")
    codes = device.post(steps, "device_authorization", {"scope": run.inputs["scope"]})
    url, typed = codes["verification_uri"], {"user_code": codes["user_code"]}
    run.note("show_user_code", "Shows these on its screen.", verification_uri=url, **typed)

    poll = {"grant_type": DEVICE_CODE, "device_code": codes["device_code"]}
    steps = ("pending_request", "pending_response")
    device.token(poll, steps, expect="authorization_pending")
    if run.tries(IMPATIENT):
        device.token(poll, steps, expect="authorization_pending")

    page = browser.open(("enter_user_code", "user_approval"), url, typed)
    decision = "deny" if run.tries(DENIED) else "approve"
    browser.submit(("user_approval", "user_approval"), page, user=browser.user, decision=decision)
    text = "The run skips the wait, since this server answers at once when the user has decided."
    run.note("token_request", text, interval=codes["interval"])
    resources.call(run, device.token(poll))
