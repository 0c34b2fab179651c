"""Starts a run from a flow page's form, and shows a recorded one."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from catalog import queries
from mcp_endpoint.shared import retry_after
from soup.inspector.pages import timeline
from soup.runs import har, models
from soup.runs.engine.inputs import MAX_LENGTH, BadInput
from soup.runs.execute import NotExecutable, execute
from soup.runs.pages import moments


# A run uses nothing of the visitor's, and the API starts one for anybody. So there is nothing to
# forge, and a flow's page needs no cookie.
@csrf_exempt
def start(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    # The API's bucket, so that the two ways in share one allowance.
    if wait := retry_after(request, "api"):
        response = _refuse(request, 429, f"Too many requests. Try again in {wait} seconds.")
        response["Retry-After"] = wait
        return response
    fields = dict(request.POST.lists())
    # Check boxes share a name that ends in [].
    if any(len(values) > 1 and not name.endswith("[]") for name, values in fields.items()):
        return _refuse(request, 400, "A field of the form was sent more than once.")
    typed = {name.removesuffix("[]"): " ".join(values) for name, values in fields.items()}
    try:
        flow = queries.flow(typed.pop("protocolId", ""), typed.pop("flowId", ""))
        saved = execute(flow, typed.pop("variant", ""), typed)
    except queries.NotFound as error:
        return _refuse(request, 404, str(error))
    except NotExecutable as error:
        return _refuse(request, 422, str(error))
    except BadInput as error:
        kept = {name: value[:MAX_LENGTH] for name, value in typed.items()}
        return _refuse(request, 400, str(error), flow=flow, typed=kept)
    return HttpResponseRedirect(saved.path, status=303)


@require_safe
def show(request: HttpRequest, run_id: str) -> HttpResponse:
    try:
        saved = models.load(run_id)
    except models.Gone as error:
        return render(request, "404.html", {"reason": str(error)}, status=404)
    run, flow, protocol = saved.recording, None, None
    with suppress(queries.NotFound):
        protocol = queries.protocol(run.protocol_id).record
        flow = queries.flow(run.protocol_id, run.flow_id)
    happened = moments.of(run, flow)
    cards = timeline.cards(happened, flow)
    context = {
        "saved": saved,
        "run": run,
        "protocol": protocol,
        "flow": flow,
        "cards": cards,
        "ending_card": next((card for card in cards if card.is_ending), None),
        "tokens": [token for moment in happened for token in moment.tokens],
        "refused_tokens": moments.refused_tokens(run),
        "typed": run.inputs,
    }
    return render(request, "runs/run.html", context)


@require_safe
def download(request: HttpRequest, run_id: str) -> HttpResponse:
    try:
        run = models.load(run_id).recording
    except models.Gone as error:
        return JsonResponse({"detail": str(error)}, status=404)
    disposition = content_disposition_header(True, f"{run.flow_id}-{run_id}.har") or ""
    return JsonResponse(har.archive(run), headers={"Content-Disposition": disposition})


def _refuse(request: HttpRequest, status: int, reason: str, **context: object) -> HttpResponse:
    context |= {"status": status, "reason": reason}
    return render(request, "runs/refused.html", context, status=status)
