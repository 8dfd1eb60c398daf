"""Ranges of totals, whose ends may be infinite."""

from collections.abc import Callable
from math import copysign, inf, isfinite, isinf

Span = tuple[float, float]
Operation = Callable[[float, float], float]

NOWHERE: Span = (inf, -inf)


def hull(*spans: Span) -> Span:
    return min((low for low, _ in spans), default=inf), max((up for _, up in spans), default=-inf)


def added(first: Span, second: Span) -> Span:
    return NOWHERE if NOWHERE in (first, second) else (first[0] + second[0], first[1] + second[1])


def corners(operation: Operation, first: Span, second: Span) -> Span:
    """Where the result lies, for an operation that only rises or only falls with each side."""
    results = [operation(a, b) for a in first for b in second]
    return min(results), max(results)


def times(a: float, b: float) -> float:
    return a * b if a and b else 0


def over(a: float, b: float) -> float:
    """Division, rounded down."""
    if isinf(a):
        return a * copysign(1, b)
    return -(times(a, b) < 0) if isinf(b) else a // b


def finite_end(span: Span) -> int:
    """Its lowest total, or else its highest, or 0 if it has neither."""
    return int(next(filter(isfinite, span), 0))


def rises(span: Span) -> bool:
    """Whether it has a lowest total and no highest."""
    return span[0] > -inf and span[1] == inf
