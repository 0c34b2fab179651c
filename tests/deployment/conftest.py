import pytest

from tests import services
from tests.servers import install, soup


@pytest.fixture(scope="session")
def postgresql():
    with services.postgresql() as server:
        yield server


@pytest.fixture(scope="session")
def template(postgresql, tmp_path_factory):
    """The name of a database that is migrated once, since a first start is slow."""
    url = postgresql.create("migrated")
    done = soup(tmp_path_factory.mktemp("template"), "migrate", DATABASE_URL=url)
    assert done.returncode == 0, done.stderr
    return "migrated"


@pytest.fixture
def migrated_url(postgresql, template, tmp_path):
    server = ("--maintenance-db", postgresql.url())
    postgresql.run("createdb", *server, "--template", template, tmp_path.name)
    return postgresql.url(tmp_path.name)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The variables for a new, empty database of each kind."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgresql").create(tmp_path.name)}


@pytest.fixture(params=["sqlite", "postgresql"])
def migrated(request, tmp_path):
    """The same for a migrated one, whose data directory is `tmp_path`."""
    if request.param == "sqlite":
        install(tmp_path)
        return {}
    return {"DATABASE_URL": request.getfixturevalue("migrated_url")}
