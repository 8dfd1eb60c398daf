"""JSON Schemas of the rule files, for editors. Run it to rewrite `data/schemas`."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from oddsbook.boards.race import Race
from oddsbook.boards.rulefile import BoardFile
from oddsbook.paths import HOME
from oddsbook.rulefiles.folder import MODELS

SCHEMAS = Path("data/schemas")


class _AsWritten(GenerateJsonSchema):
    """Describes what may be written, which is more than what a model holds once it is read."""

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        held = super().function_before_schema(schema)
        reader = schema["function"]["function"].__name__
        if reader == "_listed":
            return {"anyOf": [held, held["items"]]}
        if reader in ("_decks", "_payout", "_weight"):
            return {"type": ["number", "string"]}
        if reader == "_spelled_out":
            return {"anyOf": [held, {"type": ["string", "integer", "array"]}]}
        return {"anyOf": [held, {"type": "string"}]} if reader == "_bare" else held


def schemas() -> dict[str, str]:
    """Each file's name and text."""
    models: dict[str, Any] = {**MODELS, "board": BoardFile | Race}
    found = {
        name: TypeAdapter(model).json_schema(schema_generator=_AsWritten)
        for name, model in models.items()
    }
    dialect = {"$schema": _AsWritten.schema_dialect}
    return {
        f"{name}.json": json.dumps(dialect | schema, indent=1) + "\n"
        for name, schema in found.items()
    }


if __name__ == "__main__":
    for file, text in schemas().items():
        (HOME / SCHEMAS / file).write_text(text)
