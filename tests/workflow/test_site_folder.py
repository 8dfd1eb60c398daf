"""The build shares `build/html/` with its owner, and removes only what it wrote."""

import errno
import os
import shutil
from pathlib import Path

import polars as pl
import pytest

from helpers import edit
from oddsbook.workflow.site_folder import MANIFEST, install

RULES = "data/rules/coins.yaml"
MINE = "scratch/mine", "previous/mine", "rules/mine", "cache/site/mine"
OWNERS = {"CNAME": "example.org", ".git/HEAD": "main", "en/mine.html": "Mine"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != MANIFEST)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


@pytest.fixture
def publish(tmp_path):
    def publish(files):
        install({name: text.encode() for name, text in files.items()}, tmp_path / "site")
        return tmp_path / "site"

    return publish


def renamed_page(book):
    return "Grosz" in (book / "build/html/en/coins/index.html").read_text()


def test_a_build_keeps_the_owners_files_and_is_not_made_stale_by_them(toy, toy_build):
    write(toy / "build/html", OWNERS)
    write(toy / "build", dict.fromkeys(MINE, ""))
    pl.DataFrame({"mine": [1]}).write_parquet(toy / "data/tables/war_games.parquet")
    assert toy.build() == []
    edit(toy / RULES, "Penny", "Grosz")
    toy.build()
    assert renamed_page(toy)
    assert {name: (toy / "build/html" / name).read_text() for name in OWNERS} == OWNERS
    for name in (*(f"build/{name}" for name in MINE), "data/tables/war_games.parquet"):
        assert (toy / name).exists()


def test_a_build_follows_a_link_to_a_web_root(toy, tmp_path):
    shutil.rmtree(toy / "build/html")
    (toy / "build/html").symlink_to(write(tmp_path / "www", {"CNAME": "example.org"}))
    for name in ("Cent", "Grosz"):
        edit(toy / RULES, "Penny|Cent", name)
        toy.build()
        assert name in (tmp_path / "www/en/coins/index.html").read_text()
    assert (toy / "build/html").is_symlink()
    assert (tmp_path / "www/CNAME").exists()


def test_a_book_without_a_manifest_is_brought_up_to_date(toy):
    (write(toy / "build/html", OWNERS) / MANIFEST).unlink()
    edit(toy / RULES, "Penny", "Grosz")
    toy.build()
    assert renamed_page(toy)
    assert all((toy / "build/html" / name).exists() for name in (MANIFEST, *OWNERS))


@pytest.mark.parametrize("page", ["index.html", "docs/guide.html"])
def test_another_site_is_refused_before_any_work(toy, page):
    for folder in ("build", "data/tables"):
        shutil.rmtree(toy / folder)
    write(toy / "build/html", {page: "Theirs"})
    assert f"holds {page}, which Oddsbook did not write" in toy.run("oddsbook", "build", status=1)
    assert read(toy / "build") == {f"html/{page}": "Theirs"}


def test_a_link_to_nowhere_is_refused(toy, tmp_path):
    shutil.rmtree(toy / "build/html")
    (toy / "build/html").symlink_to(tmp_path / "unplugged")
    assert "unplugged, which is not a folder" in toy.run("oddsbook", "build", status=1)


def test_only_files_that_it_wrote_are_removed(publish):
    site = publish({"a/b/gone.html": "1", "en/gone.html": "2", "taken.txt": "3", "kept.txt": "4"})
    write(site, OWNERS | {"taken.txt": "The owner's now"})
    before = (site / "kept.txt").stat().st_ino
    publish({"kept.txt": "4", "new.txt": "5"})
    assert read(site) == OWNERS | {"taken.txt": "The owner's now", "kept.txt": "4", "new.txt": "5"}
    assert not (site / "a").exists()
    assert (site / "kept.txt").stat().st_ino == before


def test_an_owners_file_in_the_way_is_refused_and_nothing_changes(publish):
    site = write(publish({"index.html": "old"}), {"robots.txt": "Mine"})
    with pytest.raises(OSError, match=r"holds robots\.txt"):
        publish({"index.html": "new", "robots.txt": "Ours"})
    assert read(site) == {"index.html": "old", "robots.txt": "Mine"}


@pytest.fixture
def other_disk(monkeypatch, tmp_path):
    """As a mount point does, the site takes no file by renaming, and cannot itself be renamed."""
    rename, site = os.rename, f"{tmp_path / 'site'}/"

    def within_one_disk(source, target):
        if str(source).startswith(site) != str(target).startswith(site):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        rename(source, target)

    monkeypatch.setattr(os, "rename", within_one_disk)


def test_a_site_on_another_disk_is_updated_in_place(publish, other_disk):
    folder = publish({"index.html": "old", "en/gone.html": "1"}).stat().st_ino
    site = publish({"index.html": "new"})
    assert (read(site), site.stat().st_ino) == ({"index.html": "new"}, folder)


def test_a_disk_that_fills_up_leaves_the_last_site_whole(publish, monkeypatch):
    old = {"a.html": "old", "b.html": "old", "gone.html": "old"}
    site, copy = publish(old), Path.write_bytes

    def filling(file, content):
        if content == b"too much":
            raise OSError(errno.ENOSPC, "No space left on device")
        copy(file, content)

    monkeypatch.setattr(Path, "write_bytes", filling)
    with pytest.raises(OSError, match="No space"):
        publish({"a.html": "new", "b.html": "too much"})
    assert read(site) == old
