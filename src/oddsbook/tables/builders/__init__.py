"""Engines' answers as table rows.

Each module is one kind of job. Its `build` takes that job's slice of the rules, as JSON data, and
returns its rows for each of its tables. Rows that it needs from earlier jobs come as keyword
arguments, named after their tables.
"""

import polars as pl

from oddsbook.tables.table import Table

Frames = dict[Table, pl.DataFrame]
