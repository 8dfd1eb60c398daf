"""Avrae's operators. Each takes a selector, and one that is repeated takes the union of them."""

from oddsbook.subjects.dice.engine.faces import Test
from oddsbook.subjects.dice.engine.keeping import Keep
from oddsbook.subjects.dice.engine.modifiers import Modifiers

#: A die with more faces would be too long to spell once some of them count for nothing.
_MOST_FACES = 100


class AvraeModifiers(Modifiers):
    def _selectors(self) -> list[tuple[str, int]]:
        selectors: list[tuple[str, int]] = []
        while not selectors or self.scanner.take(self._word):
            selectors.append((self.scanner.take("[hl<>]"), self.scanner.signed()))
        return selectors

    def _by_value(self, selectors: list[tuple[str, int]], start: int) -> list[Test]:
        if any(sign in ("h", "l") for sign, _ in selectors):
            raise self.scanner.fault("selector", start)
        return [Test.of(sign or "=", number) for sign, number in selectors]

    def _test(self, default: Test | None = None) -> Test:
        """The one test that passes the same faces as all the selectors."""
        start = self.scanner.next
        tests = self._by_value(self._selectors(), start)
        chosen = [face for face in self.faces if any(test.passes(face) for test in tests)]
        if len(tests) == 1:
            return tests[0]
        ranges = (
            [Test("=", chosen[0]), Test("<=", chosen[-1]), Test(">=", chosen[0])] if chosen else []
        )
        for test in ranges:
            if list(filter(test.passes, self.faces)) == chosen:
                return test
        raise self.scanner.fault("selector", start)

    def _exploding_test(self, word: str) -> Test:
        return self._test()

    def _keep(self, word: str) -> None:
        start, selectors = self.scanner.next, self._selectors()
        drops, ends = word == "p", dict(sorted(selectors, key=lambda selector: selector[1]))
        if self.worths or (ends.keys() == {"h", "l"} and not drops):
            raise self.scanner.fault("selector", start)
        if ends.keys() <= {"h", "l"}:
            in_order = (end for end in "hl" if end in ends)
            self.keeps += [Keep(ends[end], (end == "h") != drops, drops) for end in in_order]
            return
        tests = self._by_value(selectors, start)
        if len(self.places) > 1 or self.keeps or not 0 < len(self.faces) <= _MOST_FACES:
            raise self.scanner.fault("selector", start)
        self.worths = [f * (any(t.passes(f) for t in tests) != drops) for f in self.faces]
