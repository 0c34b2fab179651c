import itertools

import pytest

from tests.browser.admin import backstage
from tests.browser.admin.editing import PASSWORD
from tests.catalog.samples import SAMPLE
from tests.servers import serve

VISITORS = itertools.count(1)


@pytest.fixture(scope="module")
def site():
    with serve(SHOWCASE_TRUSTED_PROXIES="1") as server:
        yield server


@pytest.fixture(scope="module")
def prepare(site):
    """Calls a function of `backstage` on the site's data."""
    with backstage.process_of(site) as process:
        process.submit(backstage.create_admin, PASSWORD).result()
        yield lambda *call: process.submit(*call).result()


@pytest.fixture
def open_page(open_page):
    """Each from an address of its own, since attempts to sign in are limited."""
    return lambda: open_page(extra_http_headers={"X-Forwarded-For": f"192.0.2.{next(VISITORS)}"})


@pytest.fixture
def admin(site, prepare, open_page):
    """A signed-in page, with a session of its own."""
    page, session = open_page(), prepare(backstage.new_session)
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    return page


@pytest.fixture
def editing(prepare, admin, tmp_path):
    """The sample flow's page in the admin."""
    (tmp_path / "sample.yaml").write_text(SAMPLE)
    prepare(backstage.overwrite, tmp_path)
    admin.goto("/admin/catalog/flow/?slug=till_ticket")
    admin.get_by_role("link", name="Till ticket").click()
    admin.wait_for_load_state()
    return admin
