"""The subjects, loaded by name. A job that loads a module must list it in its rule's `modules`."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from oddsbook.core.paths import RULES
from oddsbook.core.rulefiles.folder import RuleFiles, RuleFolder
from oddsbook.core.rulefiles.loading import read_folder
from oddsbook.subjects import SUBJECTS

Part = Literal["rules", "tables", "pages"]


def module_names(subjects: Iterable[str], *parts: Part) -> list[str]:
    return [f"oddsbook.subjects.{subject}.{part}" for subject in subjects for part in parts]


def load(subject: str, part: Part) -> Any:
    return import_module(*module_names([subject], part))


def rule_files() -> dict[str, RuleFiles]:
    return {subject: load(subject, "rules").RULES for subject in SUBJECTS}


def read_project(project: Path) -> RuleFolder:
    return read_folder(project / RULES, rule_files())
