"""A plain referee for recorded games of Ludo. It shares nothing with the engines.

A token is on a step from its own start, or in the yard at -1.
"""


class Referee:
    def __init__(self, rules, policies):
        self.rules, self.policies = rules, policies
        quarter = rules.track // 4
        self.starts = [0, 2 * quarter] if len(policies) == 2 else range(0, rules.track, quarter)
        self.home = list(range(rules.track, rules.track + 4))
        first = [0] if rules.one_out else [-1]
        self.tokens = [first + [-1] * (rules.tokens - 1) for _ in policies]
        #: What has come up, so that a test can tell that its rules were put to work.
        self.captures = 0

    def square(self, seat, step):
        return (
            (self.starts[seat] + step) % self.rules.track if 0 <= step < self.rules.track else None
        )

    def rivals(self, seat, step):
        """The seat of each other token on this step's square."""
        here = self.square(seat, step)
        return [
            other
            for other, tokens in enumerate(self.tokens)
            for each in tokens
            if other != seat and here is not None and self.square(other, each) == here
        ]

    def captures_on(self, seat, step):
        is_safe = step % (self.rules.track // 4) in (self.rules.safe or ())
        return bool(self.rivals(seat, step)) and not is_safe

    def target(self, seat, step, die):
        rules, own = self.rules, self.tokens[seat]
        if step == -1 and die not in ([1, 6] if rules.one_enters else [6]):
            return None
        to = 0 if step == -1 else step + die
        if to > self.home[-1]:
            free = [each for each in self.home if each > step and each not in own]
            if rules.exact_home or not free:
                return None
            to = free[-1]
        if to in own and (to in self.home or not rules.blockades):
            return None
        for passed in range(step + 1, to + 1):
            rivals = self.rivals(seat, passed)
            if rules.blockades and len(set(rivals)) < len(rivals):
                return None
            if not rules.jump_at_home and passed in self.home and passed in own:
                return None
        return to

    def choices(self, seat, die):
        """The moves (from, to) that the rules and the seat's policy allow."""
        own, policy = self.tokens[seat], self.policies[seat]
        moves = [
            (step, to) for step in sorted(own) if (to := self.target(seat, step, die)) is not None
        ]
        aims = {
            "clear": lambda step, to: step == 0,
            "enter": lambda step, to: step == -1,
            "capture": lambda step, to: self.captures_on(seat, to),
            "home": lambda step, to: step not in self.home and to in self.home,
        }
        duties = ["clear", "enter"] * (self.rules.must_enter and -1 in own)
        for aim in [*duties, *["capture"] * self.rules.must_capture, *(policy.first or ())]:
            moves = [move for move in moves if aims[aim](*move)] or moves
        return {"random": moves, "front": moves[-1:], "back": moves[:1]}[policy.then]

    def move(self, seat, step, to):
        if self.captures_on(seat, to):
            self.captures += 1
            for other in self.rivals(seat, to):
                squares = [self.square(other, each) for each in self.tokens[other]]
                self.tokens[other][squares.index(self.square(seat, to))] = -1
        self.tokens[seat][self.tokens[seat].index(step)] = to

    def tries(self, seat):
        out = sorted(step for step in self.tokens[seat] if step != -1)
        return self.rules.tries if out == self.home[4 - len(out) :] else 1

    def follow(self, throws):
        """Checks every throw (seat, die, from, to), and gives the winner and the round."""
        throws, turn = iter(throws), 0
        while True:
            rounds, seat = divmod(turn, len(self.tokens))
            tries, turn = self.tries(seat), turn + 1
            while tries:
                thrower, die, *move = next(throws)
                choices = self.choices(seat, die)
                assert (thrower, 1 <= die <= 6) == (seat, True)
                assert tuple(move) in (choices or [(-1, -1)]), (self.tokens, seat, die, move)
                if choices:
                    self.move(seat, *move)
                if all(step in self.home for step in self.tokens[seat]):
                    assert next(throws, None) is None
                    return seat, rounds + 1
                tries = 1 if die == 6 else 0 if choices else tries - 1
