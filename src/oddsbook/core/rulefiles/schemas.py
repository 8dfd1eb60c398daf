"""JSON Schemas of the rule files, for editors."""

import json
from collections.abc import Mapping
from functools import reduce
from operator import or_
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from oddsbook.core.paths import written_aside
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.core.rulefiles.loading import SETTINGS


def write_schemas(project: Path, subjects: Mapping[str, RuleFiles]) -> None:
    dialect = {"$schema": GenerateJsonSchema.schema_dialect}
    for name, kind in {**subjects, **SETTINGS}.items():
        schema = TypeAdapter(reduce(or_, kind.models)).json_schema()
        if kind.each:  # A file that extends another need not have the keys that are required.
            schema["anyOf"].append({"type": "object", "required": ["extends", "name"]})
        with written_aside(project / f"data/schemas/{kind.each or name}.json") as aside:
            aside.write_text(json.dumps(dialect | schema, indent=1) + "\n")
