"""Seeded questions about dice: well formed in each dialect, huge, and mistyped."""

import random

DIALECTS = ("oddsbook", "oddsbook", "oddsbook", "roll20", "foundry", "avrae")
_DICE = [
    "2",
    "3",
    "4",
    "4",
    "6",
    "6",
    "6",
    "8",
    "10",
    "F",
    "{1,1,2,5}",
    "{-2,0,3}",
    "[loaded]",
    "[average]",
]
_MODIFIERS = {
    "oddsbook": [
        "r1 r<3 ro1 ro<=2 rr2 r1r2 ro>=3 r1rt2",
        "! ! !! x x x>=3 x=1 !(>=3)",
        "min2 mi3 max3 min2max4 min9",
        "kh1 kl1 kh2 kl2 k3 d1 dh1 cs>=3 cs<2 cs=4 cs>=9 cs>=3f1 cs>2f<=1 cs>=2df3 dh1dl1 kh3kl2",
    ],
    "roll20": [
        "r r<2 ro<2 ro1",
        "! !! !>3 !!>3 !2 !p",
        "k1 k2 kl2 d1 dh1 >3 <2 =2 >3f1 s cs>3 +1>3 k1-1<2",
    ],
    "foundry": [
        "r r1 r<=2 rr<2 rr1rr2",
        "x x>2 x2 xo x2=2",
        "min2 max3",
        "k kh2 kl d cs cs>2 cf1 cs>2df1 cs>2df cs>1df3",
    ],
    "avrae": [
        "rr1 ro<3 ro1ro2 rr1rr2 ra1 rol1",
        "e2 e>2 e3e4 e1e3",
        "mi2 ma3",
        "kh1 kl2 ph1 pl1 ph1pl1 kh1kl1 kh1kh2 k>2 p1p2",
    ],
}
_MARKED = ["{hit,hit+hit,crit,blank}", "{1,2,3+hit,crit}", "[attack]"]
_DECKS = ["{hit: 4, crit: 2, other: 9}", "{1: 4, 2: 4, 3: 4, 5+hit: 1}", "{1:1}"]
_NAMES = ["a", "b", "hit", "x", "rzut_ż"]
_HUGE = [
    "200d1000",
    "1d1000*1d1000",
    "(9d9*9)d9",
    "(200d6)d6",
    "200d100!kl199",
    "1d1000x>=2",
    "1000000*1d6",
    "alike(200d1000)",
    "repeat(1000000, 1d6)",
    "until((1d1000 = 1), 9)",
]
#: A text over each limit, with the kind of its refusal.
OVER_THE_LIMITS = {
    "letters": ("1" + " " * 2000, "long"),
    "terms": ("+".join("1" * 201), "long"),
    "brackets": ("(" * 41 + "1" + ")" * 41, "deep"),
    "products": ("*".join("1" * 100), "deep"),
    "names": ("".join(f"let a{n} = 1; " for n in range(41)) + "1", "deep"),
}
_SLIPS = "0123456789dkwhlrocsfxmin%![]{}()<>=≥≠+-–*×/.,# ż@;: \nabe"


class _Writer:
    def __init__(self, rng, dialect, programs):
        self.rng, self.dialect, self.programs, self.names = rng, dialect, programs, []

    def name(self):
        return self.names and self.rng.random() < 0.6 and self.rng.choice(self.names)

    def dice(self, depth):
        rng = self.rng
        count = f"({self.roll(0)})" if depth and rng.random() < 0.12 else rng.randint(1, 5)
        modifiers = [rng.choice(m.split()) for m in _MODIFIERS[self.dialect] if rng.random() < 0.3]
        return f"{count}{rng.choice('dddkW')}{rng.choice(_DICE)}{''.join(modifiers)}"

    def pool(self):
        rng, count = self.rng, self.name() or self.rng.randint(1, 4)
        return rng.choice(
            [
                *[self.dice(1)] * 5,
                *(f"({count})d{rng.choice(_MARKED)}", f"draw({count}, {rng.choice(_DECKS)})"),
                f"{self.name() or '1d4'} + {self.dice(0)}",
                f"repeat({count}, {self.name() or self.dice(0)} + 1)",
            ]
        )

    def look(self):
        rng, pool = self.rng, self.name() or self.pool()
        number = self.name() or rng.choice(["1", "2", "3", "1d2", "1d2!"])
        test = rng.choice([f">={number}", f"<{number}", f"={number}", "!=2", "2..3", "3", "hit"])
        return rng.choice(
            [
                *[f"count({pool}, {test})"] * 3,
                *(
                    f"alike({pool})",
                    f"run({pool})",
                    f"highest({pool}, {number})",
                    f"lowest({pool})",
                ),
            ]
        )

    def let(self, depth, rest):
        named = self.pool() if self.rng.random() < 0.7 else self.roll(depth - 1)
        self.names.append(name := _NAMES[len(self.names)])
        body = rest(depth - self.rng.randint(0, 1) if len(self.names) < 3 else 0)
        self.names.pop()
        return f"let {name} = {named}; {body}"

    def comparison(self, depth):
        sign = self.rng.choice([">=", "<", "=", "!="])
        return f"{self.roll(depth)} {sign} {self.rng.randint(1, 8)}"

    def question(self, depth):
        if not self.programs or self.rng.random() < 0.5:
            return self.comparison(depth)
        if len(self.names) < 3 and self.rng.random() < 0.4:
            return self.let(depth, self.question)
        a, b = self.comparison(depth), self.comparison(0)
        return self.rng.choice(
            [f"{a} and {b}", f"{a} or not {b}", f"not ({a} or {b})", f"{a} or 3"]
        )

    def program(self, depth):
        rng = self.rng
        if len(self.names) < 3 and rng.random() < 0.4:
            return f"({self.let(depth, self.roll)})"
        a, b = self.roll(depth - 1), rng.choice([self.name() or "2", "3", "1d3", "1d2!"])
        return rng.choice(
            [
                *(f"repeat({b}, {a})", f"until({a}, {b}+2)", f"mod({a}, {b})", f"abs({a}-4)"),
                *(f"({self.question(depth - 1)})", self.look()),
            ]
        )

    def roll(self, depth):
        rng = self.rng
        if depth <= 0 or rng.random() < 0.3:
            if rng.random() < 0.01:
                return rng.choice(_HUGE)
            if self.programs and rng.random() < 0.4:
                return self.look()
            return self.name() or (
                self.dice(depth > 0) if rng.random() < 0.8 else str(rng.randint(0, 6))
            )
        if self.programs and rng.random() < 0.6:
            return self.program(depth)
        a, b, c = (self.roll(depth - 1) for _ in range(3))
        in_avrae = [f"({a}, {b}, {c})kh2", f"{a}//2", f"({a},)", f"{a} % 3", f"{a}/2"]
        return rng.choice(
            [
                *(f"{a}+{b}", f"{a} - {b}", f"-{a}", f"({a})*{b}", f"{a} [fire] + {b}", f"{a}*-2"),
                *(f"({a})/{rng.randint(1, 3)}", f"floor(({a})/({b}))", f"ceil(({a})/2)"),
                *(f"max({a}, {b})", f"min({a},{b},{c})", f"{{{a}, {b}, {c}}}k{rng.choice('hl')}2"),
                f"if({self.question(0)}, {b}, {c})",
                *(in_avrae if self.dialect == "avrae" else []),
            ]
        )


def _mistyped(rng, text):
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(["", *_SLIPS]) + text[at + rng.randint(0, 1) :]


def questions(count, seed, slips=0.25, programs=False):
    """Each as its text and its dialect. `programs` name rolls and look inside pools."""
    rng = random.Random(seed)
    for _ in range(count):
        dialect = "oddsbook" if programs and rng.random() < 0.9 else rng.choice(DIALECTS)
        writer, depth = _Writer(rng, dialect, programs), rng.choice([0, 1, 1, 1, 2])
        sign, target = rng.choice([">=", "<=", ">", "<", "=", "≠"]), rng.randint(-2, 15)
        ends = ["", f" {sign} {target}", f" {sign} {writer.roll(0)}", f" = 2..{target}"]
        text = writer.roll(depth) + rng.choice(ends)
        if programs and rng.random() < 0.5:
            text = writer.let(depth, rng.choice([writer.roll, writer.question]))
        while rng.random() < slips:
            text = _mistyped(rng, text)
        yield text, dialect
