"""The downloads as a Frictionless Data Package."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from oddsbook.core.catalogue import Join
from oddsbook.core.paths import DOWNLOADS
from oddsbook.core.table import FORMAT_VERSION, LICENCE, Table
from oddsbook.publish.downloads import csv_file

_KINDS = {
    # R's frictionless package reads no resource without this profile.
    "csv": {"profile": "tabular-data-resource", "mediatype": "text/csv", "encoding": "utf-8"},
    # Frictionless checks a Parquet file's size and hash only if it is typed as a plain file.
    "parquet": {"type": "file"},
}


def _schema(table: Table, kind: str, joins: Sequence[Join]) -> dict[str, Any]:
    fields = [
        {"name": column.name, "type": column.kind, "description": column.meaning}
        | {"unit": column.unit.value, "constraints": {"required": not column.nullable}}
        for column in table.columns
    ]
    schema = {"fields": fields, "primaryKey": [column.name for column in table.key]}
    keys = [
        {
            "fields": join.columns,
            "reference": {"resource": f"{join.to.name}-{kind}", "fields": join.key},
        }
        for join in joins
        if join.table == table and join.finds_one_row
    ]
    return schema | ({"foreignKeys": keys} if keys else {})


def _resource(site: Mapping[str, bytes], table: Table, kind: str, name: str) -> dict[str, Any]:
    content = site[f"{DOWNLOADS}/{name}"]
    return {
        "name": f"{table.name}-{kind}",
        "path": f"{DOWNLOADS}/{name}",
        "title": table.title,
        "description": f"{table.row} {table.method}",
        "format": kind,
        **({"compression": "gz"} if name.endswith(".gz") else {}),
        **_KINDS[kind],
        "bytes": len(content),
        "hash": f"sha256:{hashlib.sha256(content).hexdigest()}",
    }


def data_package(
    site: Mapping[str, bytes], tables: Sequence[Table], joins: Sequence[Join], edition: str
) -> dict[str, Any]:
    return {
        "name": "oddsbook",
        "title": "Oddsbook",
        "version": edition,
        "oddsbook_format": FORMAT_VERSION,
        "licenses": [LICENCE | {"title": "Creative Commons Attribution 4.0"}],
        "resources": [
            _resource(site, table, kind, name) | {"schema": _schema(table, kind, joins)}
            for table in tables
            for kind, name in (("parquet", table.file), ("csv", csv_file(table)))
        ],
    }
