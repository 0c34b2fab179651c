import itertools

import pytest

from tests.browser.admin.editing import PASSWORD, sign_in
from tests.catalog.samples import SAMPLE
from tests.servers import serve

VISITORS = itertools.count(1)


@pytest.fixture(scope="module")
def site():
    with serve(SHOWCASE_TRUSTED_PROXIES="1") as server:
        server.create_admin("admin", PASSWORD)
        yield server


@pytest.fixture
def open_page(open_page):
    """Each from an address of its own, since attempts to sign in are limited."""
    return lambda: open_page(extra_http_headers={"X-Forwarded-For": f"192.0.2.{next(VISITORS)}"})


@pytest.fixture
def admin(open_page):
    """A signed-in page, with a session of its own."""
    page = open_page()
    page.goto("/admin/")
    sign_in(page)
    return page


@pytest.fixture
def editing(site, admin, tmp_path):
    """The sample flow's page in the admin."""
    (tmp_path / "sample.yaml").write_text(SAMPLE)
    site.run("catalog_import", str(tmp_path), "--overwrite")
    admin.goto("/admin/catalog/flow/?slug=till_ticket")
    admin.get_by_role("link", name="Till ticket").click()
    admin.wait_for_load_state()
    return admin
