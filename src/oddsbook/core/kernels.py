"""How hot loops are compiled."""

import hashlib
import os
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable
from platformdirs import user_cache_dir

from oddsbook.core.memory import CACHE_SETTING
from oddsbook.core.sources import sources

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _cache_folder(module: str) -> str:
    """A folder for each state of a module's sources, and for each kind of processor.

    numba misses edits to a callee in another file, and unlike machines cannot share its index.
    """
    processor = llvm.get_host_cpu_name() + llvm.get_host_cpu_features().flatten()
    code = b"".join(file.read_bytes() for file in sources(module))
    digest = hashlib.sha256(processor.encode() + code).hexdigest()[:16]
    return str(Path(os.environ.get(CACHE_SETTING) or user_cache_dir("oddsbook"), digest))


def kernel(function: Function, **options: bool) -> Function:
    """Compile `function` on first use, and keep the machine code outside the package."""
    compiled = numba.njit(cache=True, error_model="numpy", no_cfunc_wrapper=True, **options)
    theirs = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = _cache_folder(function.__module__)
    try:
        return cast(Function, compiled(function))
    finally:
        numba.config.CACHE_DIR = theirs


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no arrays, and so need not count references to those that it is given.

    In a simulator's loop that counting would take most of the time.
    """
    return kernel(function, _nrt=False)


class _Unfinished(JITCodeLibrary):  # type: ignore[misc]
    """Code that is optimised and made into machine code only as part of a kernel.

    numba would do both for each function with all that it calls, so once for each level of calls.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


@cache
def _compiled(function: Callable[..., Any], arguments: tuple[Any, ...], inlined: bool) -> Any:
    flags = Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model, flags.forceinline = False, "numpy", inlined
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _Unfinished(target.codegen(), function.__qualname__)
    return compile_extra(typing, target, function, arguments, None, flags, {}, library)


def subroutine(function: Function, inlined: bool = False) -> Function:
    """A function for kernels to call, with all its arguments in order. It may make no arrays.

    Unlike a kernel, it is not compiled for Python to call, nor anew for each constant argument.
    """

    @wraps(function)
    def signature_for(*arguments: Any) -> Any:
        return _compiled(function, arguments, inlined).signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        compiled = _compiled(function, signature.args, inlined)
        context.add_linking_libs([compiled.library])
        return context.call_internal(builder, compiled.fndesc, signature, values)

    type_callable(function)(lambda _: signature_for)
    lower_builtin(function, numba.types.VarArg(numba.types.Any))(call)
    return function


def inline(function: Function) -> Function:
    """A `subroutine` that is compiled into each of its callers."""
    return subroutine(function, inlined=True)


#: An index that is known not to be negative, which spares a kernel the test for that.
at = np.uint64
