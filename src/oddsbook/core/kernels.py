"""How hot loops are compiled."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.extending import register_jitable
from platformdirs import user_cache_dir

from oddsbook.core.sources import sources

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
#: For code that makes no arrays, and so need not count references to those that it is given. The
#: board simulators are 6 to 25 times slower if they do.
_LEAN = {"_nrt": False}


@cache
def _cache_folder(module: str) -> str:
    """A folder for each state of a module's sources, and for each kind of processor.

    numba misses edits to a callee in another file, and unlike machines cannot share its index.
    """
    processor = llvm.get_host_cpu_name() + llvm.get_host_cpu_features().flatten()
    code = b"".join(file.read_bytes() for file in sources(module))
    digest = hashlib.sha256(processor.encode() + code).hexdigest()[:16]
    return str(Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("oddsbook"), digest))


def kernel(function: Function, **options: bool) -> Function:
    """Compile `function` on first use, and keep the machine code outside the package."""
    theirs = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = _cache_folder(function.__module__)
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS, **options)(function))
    finally:
        numba.config.CACHE_DIR = theirs


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no arrays."""
    return kernel(function, **_LEAN)


def subroutine(function: Function, inlined: bool = False) -> Function:
    """A function that only kernels call. It may make no arrays."""
    # An option that is left out is taken from the caller, and compiled once for each value.
    register = register_jitable(**_OPTIONS, **_LEAN, forceinline=inlined, no_cpython_wrapper=True)
    return cast(Function, register(function))


def inline(function: Function) -> Function:
    """A `subroutine` that is compiled into each of its callers."""
    return subroutine(function, inlined=True)


#: An index that is known not to be negative, which spares a kernel the test for that.
at = np.uint64
