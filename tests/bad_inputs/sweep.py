"""Visits the cases, spoils their requests, and keeps the score."""

import re
import time
from collections import Counter
from math import ceil
from random import Random
from urllib.parse import unquote

import httpx

from soup.provider.controls import Controls
from tests.bad_inputs import cases
from tests.bad_inputs.sending import written
from tests.bad_inputs.spoiling import Spoiler

ISSUER = "/sweep"
# Of the hosts that are not reserved, these only name XML's namespaces and types of event.
_KEPT = r"(?:[\w.-]+\.)?(?:example(?:\.com|\.org|\.net)?|invalid|test)|www\.w3\.org|schemas\.[\w.]+"
_ELSEWHERE = re.compile(rf"(https?(?:://|%3A%2F%2F))(?!(?:{_KEPT})(?![\w.-]))((?:[\w.:-]|%3A)+)")


class Visit:
    """One browser's way through a case. At its request number `at`, spoiled ones go first.

    If the server takes one of those, the case goes on from that answer, so that what was stored is
    also used. With no `at`, it only lists the requests.
    """

    def __init__(self, sweep, case, at):
        self.sweep, self.name, self.batch, self.at = sweep, case.name, case.batch, at
        self.random = Spoiler(f"{sweep.seed} {case.name} {sweep.visits[case.name]}")
        self.cookies, self.issuer = httpx.Cookies(), sweep.provider_url + ISSUER
        self.requests, self.is_spoiled = [], False
        sweep.visits[case.name] += 1

    def site(self, method, path, **content):
        return self.send(method, self.sweep.site_url + path, **content)

    def provider(self, method, path, **content):
        return self.send(method, self.issuer + path, **content)

    def send(self, method, url, **content):
        request = httpx.Request(method, url, cookies=self.cookies, **content)
        return self._keep_cookies(self.offer(request) or self.sweep.send(self.name, request))

    def read(self, url):
        """A request that is never spoiled."""
        request = httpx.Request("GET", httpx.URL(self.sweep.site_url).join(url))
        self.cookies.set_cookie_header(request)
        return self._keep_cookies(self.sweep.send(self.name, request))

    def is_ours(self, url):
        return url.startswith((f"{self.sweep.site_url}/", f"{self.issuer}/"))

    def offer(self, request):
        """The response to go on from, or None if the request has yet to be made."""
        request.read()
        self.requests.append(request)
        if self.is_spoiled:
            return self.sweep.send(self.name, request)
        if len(self.requests) - 1 != self.at:
            return None
        taken = [each for each in self.spoil(request, self.batch) if each.status_code < 400]
        if not taken:
            raise Done
        self.is_spoiled = True
        return taken[-1]

    def spoil(self, request, times):
        request = self.sweep.confined(request)
        times = min(times, self.sweep.wanted - self.sweep.statuses.total())
        return [self.sweep.send(self.name, request, self.random) for _ in range(times)]

    def _keep_cookies(self, response):
        self.cookies.extract_cookies(response)
        return response


class Done(BaseException):
    """The rest of the case has nothing spoiled to use."""


class OutOfTime(BaseException):
    pass


class Sweep:
    def __init__(self, site, provider, options):
        self.site_url = f"http://localhost:{site.port}"
        self.provider_url = f"http://127.0.0.1:{provider.port}"
        self.connections = {site.port: site, provider.port: provider}
        self.seed, self.wanted, self.only = options.seed, options.count, options.only
        self.forms = options.forms
        self.deadline = time.monotonic() + options.minutes * 60
        self.statuses, self.visits, self.failures = Counter(), Counter(), Counter()
        self.slowest = 0, ""
        self.paths = {site.port: set(), provider.port: set()}
        self.routes = {site.port: cases.routes("soup.urls")}
        self.routes[provider.port] = cases.routes("soup.provider.urls")

    def run(self):
        """First spoils each request of each case once, and then those that it draws."""
        places = []
        for case in cases.every():
            if re.search(self.only, case.name):
                visit = self.visit(case, None)
                for at, request in enumerate(visit.requests):
                    visit.spoil(request, 1)
                    places.append((case, at))
        random, whole = Random(self.seed), sum(case.batch for case, _ in places)
        while places and (left := self.wanted - self.statuses.total()) > 0:
            drawn = random.sample(range(len(places)), ceil(len(places) * min(left / whole, 1)))
            # In order, since search builds its index again after each of the admin's writes.
            for number in sorted(drawn):
                self.visit(*places[number])

    def visit(self, case, at):
        visit, name = Visit(self, case, at), case.name
        try:
            if name.startswith("provider"):
                # A reset would make the issuer's keys again.
                defaults = dict.fromkeys(vars(Controls()))
                self.send(name, httpx.Request("PUT", f"{visit.issuer}/control", json=defaults))
            case.play(visit)
        except Done:
            pass
        except Exception as error:
            # A case may well be unable to use the answer to a spoiled request.
            if not visit.is_spoiled:
                self.fail(name, f"The case could not be played: {error!r}", b"")
        return visit

    def confined(self, request):
        """With each address that is neither reserved nor ours made so."""

        def confine(found):
            host = unquote(found[2])
            if f"http://{host}" in (self.site_url, self.provider_url):
                return found[0]
            if host.startswith("127.0.0.1"):
                return found[1] + self.provider_url.removeprefix("http://")
            return found[1] + "elsewhere.invalid"

        url, body = (
            _ELSEWHERE.sub(confine, t) for t in (str(request.url), request.content.decode())
        )
        return httpx.Request(request.method, url, headers=request.headers, content=body)

    def send(self, name, request, spoiler=None):
        if time.monotonic() > self.deadline:
            raise OutOfTime
        port, target = request.url.port, request.url.raw_path.decode()
        headers = [(name.decode(), value.decode()) for name, value in request.headers.raw]
        valid = request.method, target, headers, request.content
        method, target, headers, body = spoiler.request(request) if spoiler else valid
        # Each address may only have so many rows.
        address = ("X-Forwarded-For", f"192.0.2.{self.statuses.total() % 250}")
        message = written(method, target, [address, *headers], body)
        answer = self.connections[port].send(message)
        if spoiler:
            self.statuses[answer.status] += 1
        self.paths[port].add(target.partition("?")[0][:200])
        self.slowest = max(self.slowest, (answer.seconds, f"{method} {target[:80]}"))
        if answer.fault:
            self.fail(name, answer.fault, message)
        headers = [(n, v.encode("latin-1")) for n, v in answer.headers if n != "content-encoding"]
        return httpx.Response(answer.status, headers=headers, content=answer.body, request=request)

    def fail(self, name, fault, message):
        """Prints the first of each kind. A traceback's kind is the place that raised it."""
        kind = (re.findall(r'File "[^"]*", line \d+', fault) or [f"{name} {fault}"])[-1]
        self.failures[kind] += 1
        if self.failures[kind] == 1:
            print(
                f"FAILED --seed {self.seed} --only '^{re.escape(name)}$', visit {self.visits[name]}"
            )
            print(fault.replace("\\n", "\n"), f"Sent: {message!r}\n", sep="\n", flush=True)

    def unreached(self):
        missed = []
        for port, routes in self.routes.items():
            patterns = [re.compile(route) for route in routes]
            paths = (unquote(path).removeprefix(ISSUER)[1:] for path in self.paths[port])
            reached = {next((p.pattern for p in patterns if p.match(path)), None) for path in paths}
            missed += [route for route in routes if route not in reached]
        return missed
