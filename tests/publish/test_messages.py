import shutil
from gettext import NullTranslations

import pytest

from helpers import ROOT, edit
from oddsbook.publish import messages, templates
from oddsbook.subjects import SUBJECTS
from oddsbook.workflow.contents import Contents

TABLES = Contents(SUBJECTS).by_subject()


@pytest.fixture
def site(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "site", tmp_path / "site")
    for module in (messages, templates):
        monkeypatch.setattr(module, "SITE", tmp_path / "site")
    return tmp_path / "site"


def polish():
    return messages.translations("pl", messages.compiled("pl", ["common", *SUBJECTS]))


def test_polish_has_its_three_plurals():
    say = polish().ngettext
    forms = [say("%(count)s card", "%(count)s cards", n) % {"count": n} for n in (1, 3, 5)]
    assert forms == ["1 karta", "3 karty", "5 kart"]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("dice/pl.po", r'"1 na %\(n\)s"', '""', "dice/pl.po: no translation: '1 in"),
        ("dice/pl.po", r'"1 na %\(n\)s"', '"1 na sto"', "placeholders differ"),
        ("boards/pl.po", '"Szansa"', '"Los"', "another subject has it otherwise: 'Chance'"),
    ],
)
def test_a_missing_or_broken_translation_is_an_error(site, file, old, new, cause):
    edit(site / file, old, new)
    with pytest.raises(messages.TranslationError, match=cause):
        polish()


@pytest.mark.parametrize(
    "call", ["_('Brand new')", "pgettext('a', 'Brand new')", "ngettext('Brand new', 'All new', 2)"]
)
def test_a_message_that_is_in_no_catalogue_is_an_error(call):
    with pytest.raises(messages.TranslationError, match="no translation: 'Brand new'"):
        templates.environment(polish()).from_string(f"{{{{ {call} }}}}").render()


def test_the_catalogues_hold_just_what_is_used(site):
    messages.update("pl", TABLES)
    for file in site.glob("*/pl.po"):
        assert file.read_text() == (ROOT / "site" / file.relative_to(site)).read_text()


def test_a_key_that_is_named_like_a_dicts_method_is_still_the_key():
    template = templates.environment(NullTranslations()).from_string("{{ row.clear }}")
    assert template.render(row={"clear": False}) == "False"
