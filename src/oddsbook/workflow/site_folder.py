"""`build/html/`, which the build shares with its owner's files, such as `CNAME` and `.git`.

It may be a link or a mount point, so the folder itself is never replaced. A manifest in it lists
the files that the build wrote, each with its hash, and the build removes no others.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from oddsbook.core.paths import DATA_PACKAGE, written_aside
from oddsbook.workflow.checksums import Checksums, checksum

MANIFEST = ".oddsbook-manifest.json"
#: New files wait here, on the site's own disk, until they have all arrived.
_ARRIVALS = ".oddsbook-new"
_WEB_PAGES = (".html", ".htm", ".php")


def _manifest(site: Path) -> Checksums:
    """One that is missing or damaged lists nothing, and none can list a file outside the site."""
    try:
        listed = dict(json.loads((site / MANIFEST).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}
    return {name: was for name, was in listed.items() if not {"", ".."} & {*name.split("/")}}


def _save_manifest(site: Path, files: Checksums) -> None:
    with written_aside(site / MANIFEST) as aside:
        aside.write_text(json.dumps(files, indent=0, sort_keys=True))


def is_intact(site: Path, manifest: Path) -> bool:
    """Whether the site has every file of this copy of a manifest, as it was written."""
    same = checksum(site / MANIFEST) == checksum(manifest)
    return same and all(checksum(f"{site}/{name}") == was for name, was in _manifest(site).items())


def _is_a_book(site: Path) -> bool:
    """A book that has no manifest is still known by its data package."""
    try:
        return "oddsbook_format" in json.loads((site / DATA_PACKAGE).read_bytes())
    except (FileNotFoundError, ValueError, TypeError):
        return False


def _refusal(site: Path, file: Path) -> OSError:
    return OSError(
        f"{site} holds {file.relative_to(site)}, which Oddsbook did not write. Nothing there has "
        f"been changed. Move that site or file away, or make {site} a link to another folder."
    )


def require_ours(site: Path) -> None:
    """Raises `OSError` if this is no folder, or if it holds somebody else's site."""
    if os.path.lexists(site) and not site.is_dir():
        what = f"links to {site.readlink()}, which is" if site.is_symlink() else "is"
        raise OSError(f"{site} {what} not a folder, so the site cannot go there")
    if not (_manifest(site) or _is_a_book(site)):
        for file in (file for top in site.glob("[!.]*") for file in (top, *top.rglob("*"))):
            if file.suffix.lower() in _WEB_PAGES:
                raise _refusal(site, file)


def _remove(site: Path, name: str) -> None:
    """A file, and any folders that this leaves empty."""
    (site / name).unlink()
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (site / folder).rmdir()


def install(files: Mapping[str, bytes], site: Path) -> None:
    """Bring `site` up to date with these files, which are all that it is to have of ours.

    All that can fail for lack of room or for a clash of names comes before the first file is
    replaced. Files that have not changed are left alone.
    """
    require_ours(site)
    old = _manifest(site)
    new: Checksums = {name: hashlib.sha256(each).hexdigest() for name, each in files.items()}
    changed = [name for name in new if checksum(f"{site}/{name}") != new[name]]
    if old or not _is_a_book(site):
        for name in changed:
            if name not in old and os.path.lexists(site / name):
                raise _refusal(site, site / name)
    arrivals = site / _ARRIVALS
    shutil.rmtree(arrivals, ignore_errors=True)
    try:
        arrivals.mkdir(parents=True)
        for number, name in enumerate(changed):
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (arrivals / str(number)).write_bytes(files[name])
        _save_manifest(site, old | new)  # If this is killed, the next build knows both sets.
        for number, name in enumerate(changed):
            shutil.move(arrivals / str(number), site / name, shutil.copyfile)
    finally:
        shutil.rmtree(arrivals, ignore_errors=True)
    for name in old.keys() - new.keys():
        if checksum(site / name) == old[name]:
            _remove(site, name)
    _save_manifest(site, new)
