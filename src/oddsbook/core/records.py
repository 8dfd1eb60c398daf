"""Values of a fixed size, which a kernel handles far faster than it does ordinary arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, cast, dataclass_transform

import numpy as np

Fields = TypeVar("Fields")


@dataclass_transform()
def record(declared: type[Fields]) -> type[Fields]:
    """Make a dataclass give NumPy records: one block of memory, whose layout a kernel knows.

    Each field must always have the same type and shape, or the kernel is compiled again.
    """
    plain = dataclass(declared)

    def make(*values: Any, **named: Any) -> np.record:
        fields = {name: np.asarray(each) for name, each in vars(plain(*values, **named)).items()}
        layout = np.dtype([(name, f.dtype, f.shape) for name, f in fields.items()], align=True)
        return cast(np.record, np.rec.array([tuple(fields.values())], layout)[0])

    return cast(type[Fields], make)


def table_of(rows: Iterable[Fields]) -> Sequence[Fields]:
    """An array of one or more records of one kind."""
    return cast(Sequence[Fields], np.array(list(rows)).view(np.recarray))
