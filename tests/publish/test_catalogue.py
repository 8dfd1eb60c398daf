import shutil

import pytest

from helpers import ROOT, edit
from oddsbook.publish import catalogue


@pytest.fixture
def site(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "site", tmp_path / "site")
    monkeypatch.setattr(catalogue, "SITE", tmp_path / "site")
    return tmp_path / "site"


def test_polish_has_its_three_plurals():
    say = catalogue.translations("pl").ngettext
    forms = [say("%(count)s card", "%(count)s cards", n) % {"count": n} for n in (1, 3, 5)]
    assert forms == ["1 karta", "3 karty", "5 kart"]


def test_a_missing_translation_is_an_error(site):
    (site / "pages/new.md").write_text("{% if false %}{{ _('Brand new') }}{% endif %}")
    with pytest.raises(catalogue.TranslationError, match="no translation: 'Brand new'"):
        catalogue.translations("pl")


def test_a_translation_that_drops_a_number_is_an_error(site):
    edit(site / "translations/pl.po", r'"1 na %\(n\)s"', '"1 na sto"')
    with pytest.raises(catalogue.TranslationError, match="placeholders differ"):
        catalogue.translations("pl")


def test_the_catalogue_holds_nothing_unused(site):
    catalogue.update("pl")
    assert (site / "translations/pl.po").read_text() == (
        ROOT / "site/translations/pl.po"
    ).read_text()
