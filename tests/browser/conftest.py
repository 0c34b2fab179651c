"""A real server, Chromium, and pages that fail their test if they log an error."""

import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.servers import serve

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
# The shell is Playwright's usual choice. The whole browser spends a second on each new window.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "chrome"]
DESKTOP = {"width": 1440, "height": 900}
# A violation has the impact of its rule, so the lesser rules need not run.
SERIOUS_VIOLATIONS = """async runOnly => {
    // A colour that is still changing would be measured halfway.
    document.getAnimations().forEach(each => each.cancel());
    const lesser = axe._audit.rules.filter(rule => ["minor", "moderate"].includes(rule.impact));
    const rules = Object.fromEntries(lesser.map(rule => [rule.id, {enabled: false}]));
    const options = {rules, resultTypes: ["violations"], selectors: false};
    return (await axe.run(runOnly ? {...options, runOnly} : options)).violations;
}"""


@pytest.fixture(scope="session")
def site():
    """Shared by every test, so a test that edits the catalog works on records of its own."""
    with serve(SHOWCASE_RATE_LIMIT="100000/minute") as server:
        yield server


# Playwright runs an event loop in this thread, where Django then refuses to use the database.
# So it must stop before the tests of another package begin.
@pytest.fixture(scope="package")
def chromium():
    """Launches Chromium with the given command-line flags."""
    path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    assert path, "Chromium is not on PATH. Install it, for example with `apt install chromium`."
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def browser(chromium):
    return chromium()


@pytest.fixture
def console_errors():
    """What pages have logged. A test that expects an error asserts on this, then clears it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(browser, site, console_errors):
    """Opens a page with cookies of its own. Options are those of Playwright's `new_context`."""
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(message.text)

    def open_page(browser=browser, **options):
        defaults = {
            "base_url": site.url,
            "viewport": DESKTOP,
            "reduced_motion": "reduce",
            "permissions": ["clipboard-read", "clipboard-write"],
        }
        context = browser.new_context(**defaults | options)
        context.on("console", note)
        context.on("weberror", lambda failure: console_errors.append(str(failure.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_page):
    return open_page()


class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.visits.append(self.path)
        form = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b'<link rel="icon" href="data:,"><xmp>%b</xmp>' % form)

    do_GET = do_POST


@pytest.fixture
def own_app():
    """A visitor's application, on loopback. It lists its `visits`, and shows a posted form."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        server.url, server.visits = f"http://127.0.0.1:{server.server_port}", []
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists the serious and critical accessibility problems, by all rules or some."""
    assert AXE.exists(), "axe-core is missing. Run `npm install` in tests/browser."
    source = AXE.read_text()

    def problems(page, rules=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        return [
            f"{violation['id']} at {node['html']}: {node['failureSummary']}"
            for violation in page.evaluate(SERIOUS_VIOLATIONS, rules)
            for node in violation["nodes"]
        ]

    return problems
