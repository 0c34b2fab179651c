import json

import pytest
from django.core.management import CommandError

from soup.provider import config_file

ADA = {
    "name": "Adá 🙂",
    "born": "1990-01-02",
    "zip": "01234",
    "country": "nl",
    "age": 36,
    "ok": True,
}
EXPECTED = {"shop": {"users": {"1001": ADA}, "signIn": "1001", "fault": None}, "bare": {}}
YAML = """
shop:  # The first is the example.
  users:
    1001: {name: Adá 🙂, born: 1990-01-02, zip: 01234, country: nl, age: 36, ok: True}
  signIn: "1001"
  fault:
bare:
"""


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.yaml", YAML, "utf-8"),
        ("a.yml", YAML.replace("\n", "\r\n"), "utf-8-sig"),
        ("a.yaml", YAML, "utf-16"),
        ("a.json", json.dumps(EXPECTED, indent="\t"), "utf-8"),
        ("a.JSON", json.dumps(EXPECTED), "utf-8-sig"),
        ("a.json", json.dumps(EXPECTED, ensure_ascii=False), "utf-16"),
    ],
)
def test_it_reads_the_same_however_it_was_saved(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert config_file.read(tmp_path / name) == EXPECTED


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("shop: {lifetme: 5}", ": shop.lifetme: There is no such key. Did you mean lifetime?"),
        ("shop: {users: {ada: []}}", ": shop.users.ada: Expected `object`, got `array`."),
        ("users: {ada: {}}", ": users: Put this under an issuer's name"),
        ("my shop: {}", ": my shop: An issuer's name is"),
        ("shop: {users: {ada: {ok: yes}}}", ", line 1: YAML's versions disagree on yes."),
        ("- shop", ": The file: Expected `object`"),
        ("shop: {}\nshop: {}", ", line 2: The key shop is repeated."),
        ("shop: {}\n---\nother: {}", ", line 3: The file must hold one document."),
        ("shop:\n\tsignIn: ada", ", line 2: Not valid YAML"),
        (None, ": No such file"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(tmp_path, text, problem):
    path = tmp_path / "provider.yaml"
    if text:
        path.write_text(text)
    with pytest.raises(CommandError) as refused:
        config_file.read(path)
    assert str(refused.value).startswith(f"{path}{problem}")
