"""Work is done once for all the rule sets that it cannot tell apart."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar

from oddsbook.blackjack.rules import Rules


class Sharing:
    def __init__(self) -> None:
        self.memory: dict[Any, Any] = {}


Owner = TypeVar("Owner", bound="Sharing")
Result = TypeVar("Result")
Rest = ParamSpec("Rest")
Method = Callable[Concatenate[Owner, Rules, Rest], Result]


def shared(*names: str) -> Callable[[Method[Owner, Rest, Result]], Method[Owner, Rest, Result]]:
    """Compute a method once for all the rule sets that agree on the named rules."""
    layer = attrgetter(*names)

    def decorate(method: Method[Owner, Rest, Result]) -> Method[Owner, Rest, Result]:
        @wraps(method)
        def recall(self: Owner, rules: Rules, /, *args: Rest.args, **kwargs: Rest.kwargs) -> Result:
            key = method, layer(rules), args, *kwargs.items()
            if key not in self.memory:
                self.memory[key] = method(self, rules, *args, **kwargs)
            result: Result = self.memory[key]
            return result

        return recall

    return decorate
