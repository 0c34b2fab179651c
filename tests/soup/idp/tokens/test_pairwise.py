from tests.soup.idp.client import BASE, App, ok, spend, verified

SECTOR = ["https://app.example/callback", "https://shop.example/callback"]


def pairwise(*uris, **metadata):
    grants = ["authorization_code", "refresh_token"]
    return App.register(subject_type="pairwise", redirect_uris=uris, grant_types=grants, **metadata)


def sub(app):
    return verified(app.tokens(scope="openid")["id_token"], app.id)["sub"]


def test_a_sub_is_the_same_within_a_sector_and_differs_between_them():
    first, second, other = (sub(pairwise(f"https://{host}/{n}")) for n, host in enumerate("aab"))
    assert first == second != other
    assert "demo-user-1" not in (first, other)


def test_nothing_that_the_client_can_read_has_the_real_sub():
    app = pairwise(*SECTOR, sector_identifier_uri=f"{BASE}/demo/sector.json")
    tokens = app.tokens(scope="openid email orders.read")
    seen = [
        verified(tokens["id_token"], app.id),
        *(ok(spend(tokens["access_token"], path)) for path in ("/idp/userinfo", "/idp/api/orders")),
        *(
            ok(app.call("introspect", token=tokens[name]))
            for name in ("access_token", "refresh_token")
        ),
    ]
    assert len({each["sub"] for each in seen}) == 1
    assert "demo-user-1" not in str(seen)
    assert len(seen[2]["orders"]) == 2
    hinted = app.browser.approve(app.ask(scope="openid", id_token_hint=tokens["id_token"]))
    assert "code=" in hinted["Location"]


def test_several_hosts_with_no_sector_file_are_told_that_their_subs_are_public():
    assert pairwise(*SECTOR).registration["subject_type"] == "public"


def test_no_client_gets_into_a_sector_by_a_scheme_or_by_the_sites_callback():
    assert pairwise("evil://a/cb").registration["subject_type"] == "public"
    member = pairwise(*SECTOR, sector_identifier_uri=f"{BASE}/demo/sector.json")
    assert sub(member) != sub(pairwise(f"{BASE}/idp/callback"))
