"""`oddsbook diff`."""

import json
from pathlib import Path

from oddsbook.changes.comparison import Comparison
from oddsbook.changes.editions import Edition
from oddsbook.changes.words import Words
from oddsbook.subjects import SUBJECTS
from oddsbook.workflow.contents import Contents


def print_diff(old: Path, new: Path, as_json: bool) -> None:
    found = Comparison(Edition.at(old), Edition.at(new), Contents(SUBJECTS).catalogues.values())
    print(json.dumps(found.as_json()) if as_json else "\n".join(Words(found).report()))
