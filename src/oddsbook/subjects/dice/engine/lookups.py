"""The ready questions: each writes a roll, and a question about it, from a few numbers."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

#: What the lookup tables assume, where the forms ask.
WEAPON, ATTACKS = "1d8", "10"
DAMAGE = f"{WEAPON}+3"
_D20 = {"normal": "1d20", "advantage": "2d20kh1", "disadvantage": "2d20kl1"}
_NO_SAVE = 7


class Written(NamedTuple):
    roll: str
    question: str


def attack(d20: str, bonus: int, armour: int) -> Written:
    """A natural 1 misses, and a natural 20 hits and rolls the damage dice twice."""
    named, hits = f"let a={_D20[d20]}; ", f"a>1 and a{bonus:+}>={armour}"
    damage = f"if(a>=20,{WEAPON}+{DAMAGE},if({hits},{DAMAGE},0))"
    return Written(named + damage, f"{named}a>=20 or {hits}")


def wild_die(modifier: str, sides: int, target: int) -> Written:
    """Two ones fail, whatever is added."""
    roll = f"max(1d{sides}!,1d6!)" + (f"{int(modifier):+}" if int(modifier) else "")
    return Written(roll, f"{roll}>={max(target, int(modifier) + 2)}")


def ten_again(again: str, dice: int, successes: int) -> Written:
    roll = f"{dice}d10x{'' if again == '10' else f'>={again}'}cs>=8"
    return Written(roll, f"{roll}>={successes}")


def best_die(_: str, dice: int, band: int) -> Written:
    """A band goes by its lowest face, and 7 is two sixes. With no dice, the worse of two counts."""
    roll = f"{dice}d6kh1" if dice else "2d6kl1"
    sixes = {6: f"{dice}d6cs>=6=1", 7: f"{dice}d6cs>=6>=2"} if dice else {}
    return Written(roll, {1: f"{roll}<=3", 4: f"{roll}=4..5", **sixes}.get(band, f"{roll}={band}"))


def hit_wound_save(save: str, hit: int, wound: int) -> Written:
    unsaved = "1" if int(save) == _NO_SAVE else f"(1d6<{save})"
    roll = f"repeat({ATTACKS},if(1d6>={hit},if(1d6>={wound},{unsaved},0),0))"
    return Written(roll, f"{roll}>=1")


def cards(deck: str, drawn: int, wanted: int) -> Written:
    """`deck` is such as 4-of-52."""
    copies, size = map(int, deck.split("-of-"))
    roll = f"count(draw({drawn},{{wanted:{copies},other:{size - copies}}}),wanted)"
    return Written(roll, f"{roll}>={wanted}")


def tries(_: str, count: int, one_in: int) -> Written:
    roll = f"repeat({count},(1d{one_in}=1))"
    return Written(roll, f"{roll}>=1")


class Lookup(NamedTuple):
    write: Callable[[str, int, int], Written]
    settings: Sequence[object]
    sizes: Sequence[int]
    targets: Sequence[int]
    assumed: str | None = None

    def cases(self) -> Iterator[tuple[str, int, int]]:
        return product(map(str, self.settings), self.sizes, self.targets)


LOOKUPS = {
    "attack": Lookup(attack, list(_D20), range(3, 12, 2), range(10, 26), DAMAGE),
    "wild-die": Lookup(wild_die, range(-2, 3), range(4, 13, 2), range(2, 17)),
    "ten-again": Lookup(ten_again, (10, 9, 8), range(1, 13), range(1, 6)),
    "best-die": Lookup(best_die, ["usual"], range(9), (1, 4, 6, 7)),
    "hit-wound-save": Lookup(
        hit_wound_save, range(2, _NO_SAVE + 1), range(2, 7), range(2, 7), ATTACKS
    ),
    "cards": Lookup(
        cards,
        ("4-of-52", "13-of-52", "4-of-24", "3-of-40", "4-of-60", "24-of-60"),
        range(1, 16),
        range(1, 5),
    ),
    "tries": Lookup(
        tries,
        ["usual"],
        (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50),
        (6, 10, 20, 36, 100),
    ),
}
