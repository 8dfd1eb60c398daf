"""Why a roll is refused. `site/dice/parts/faults.jinja` has the site's words for each kind."""

MOST_LETTERS = 2000
MOST_TERMS = 200
#: How many brackets and names may be open at once.
MOST_DEPTH = 40
MOST_DICE = 200
MOST_SIDES = 1000
MOST_NUMBER = 1_000_000

MESSAGES = {
    "long": f"is over the limit of {MOST_LETTERS:,} characters or {MOST_TERMS} terms",
    "deep": "is nested too deeply",
    "term": "expected a number, or dice such as 2d6",
    "die": "expected the number of sides, %, F, faces in braces or a name in brackets",
    "number": "expected a whole number",
    "decimal": "a roll takes no decimals: write a fraction, such as *3/2 for *1.5",
    "space": "a space never joins two numbers: is a + or a comparison missing?",
    "comparison": "expected =, <, <=, > or >=",
    "comma": "expected a comma",
    "bracket": "expected a closing bracket",
    "extra": "cannot be read from here on",
    "big": f"the limits are {MOST_DICE} dice, {MOST_SIDES:,} sides and {MOST_NUMBER:,} otherwise",
    "no-dice": "a roll needs at least one die, with at least one side",
    "reroll": "this rerolls every face",
    "explodes": "this die would explode for ever",
    "never": "no face of this die would explode",
    "keep": "keep at least one die, and no more than are rolled",
    "range": "a range runs from a lower number to a higher",
    "times": "x could mean two things: write *5 to multiply, or x=5 to explode on a 5",
    "chained": "a question has one comparison: join two with and, or count dice with cs>=8",
    "question": "expected a roll, not a question (in brackets, a question gives 1 or 0)",
    "name": "expected a name: one word that is no die or keyword, so not d, k, w, d6 or max",
    "renamed": "this name is in use already",
    "equals": "expected = after the name",
    "semicolon": "expected a semicolon, and then the roll or question that uses the name",
    "undeclared": "no roll has this name here: name it first, as in let a = 1d20; a + 5",
    "face": "expected a whole number, or symbols such as hit or hit+focus",
    "cards": "expected each card as a word or number with its copies, as in {ace: 4, other: 48}",
    "deck-alone": "a deck can stand only in a draw, as in draw(5, {ace: 4, other: 48})",
    "call": "this word needs brackets after it, as in if(a = 20, 2d8, 1d8)",
    "two-rolls": "max and min need two rolls or more: for the highest die, write highest(3d6)",
    "how-many": "this is a number of dice, and more than the pool has: for the higher or the "
    "lower of two rolls, write max or min",
    "one-test": "count takes one test: add two counts, or give a range such as 5..6",
    "test": "expected a test such as >=5, or a symbol",
    # What is found once the roll has been read.
    "unnamed": "no die has this name",
    "large": "this is too large to work out",
    "zero": "this could divide by zero",
    "negative": "the number of dice, cards or rolls could be negative: write max(..., 0)",
    "pool": "only a pool can be looked into: dice, drawn cards, a repeat, or several of them "
    "added together",
    "symbols": "symbols have no total or order: count one, as in count(..., hit)",
    "symbol": "no face or card has this symbol (to compare with a named roll, put = before it)",
    "symbol-rules": "dice with symbols cannot be rerolled, exploded, limited or counted with cs",
    "deck": "this could draw more cards than the deck has",
    "endless": "this roll may never reach its total, since on average it adds nothing or less",
    "inside-extra": "looking into a pool with extra dice needs a fixed number of dice and no keep",
    "against": "a face that explodes cannot count against the roll",
    # What other programs have, and Oddsbook leaves out.
    "order": "modifiers go in this order: reroll, explode, min, max, and then keeps or a count",
    "kept-count": "cs after a keep is not supported: write count(4d6kh3, >=5)",
    "kept-extra": "keeping among extra dice needs a fixed pool that explodes on its highest faces, "
    "and cannot drop the highest",
    "group": "a group of one sum of dice, and failures or several keeps in a group, are not "
    "supported",
    "fraction": "a division must be rounded, alone and last: write floor(.../...) or ceil(.../2)",
    "penetrating": "penetrating dice (!p) are not supported",
    "limited": "a limit on explosions or rerolls (xo, x2=6, r1>4) is not supported; to ask a "
    "question, put a space before its sign",
    "target": "Roll20's target is supported only after one pool and plain numbers; to ask about "
    "the total, write >= or <=",
    "mixed": "Roll20 cannot add a count of successes to a sum of dice; to ask about the total, "
    "write >= or <=",
    "failures": "Foundry has no f, and its df is supported only after cs: with a test of its own, "
    "or after a cs with < or >",
    "crossed": "Foundry's min above its max is not supported",
    "rerolled-extra": "in Foundry and Avrae, a reroll beside an explosion is not supported",
    "matches": "m and mt are not supported: alike(5d6) gives the most dice that match",
    "tally": "even, odd, sf, ms, and df without cs are not supported",
    "function": "this function or power is not supported",
    "remainder": "% is a remainder only in Avrae's dialect: write mod(a, b)",
    "avrae": "e, p, // and sets in round brackets belong to Avrae's dialect",
    "selector": "in Avrae's dialect, h and l are supported only after k or p, and several "
    "selectors only where they make one range of faces",
    "reroll-add": "ra, which adds one more die at most, is not supported",
    "sorting": "sorting and marks for criticals belong to Roll20's dialect, and change no total",
    "unique": "rerolling until all the dice differ (u, uo) is not supported: draw(3, {1: 1, 2: 1, "
    "...}) deals different numbers",
    "fudge": "dF.1 and dF.2 are not supported: write d{-1,0,0,0,0,1} and dF",
    "keep-alone": "a keep or a drop must come straight after dice, or after a group in braces",
    "failure-alone": "f counts failures only after cs, as in 5d10cs>=6f1",
    "unequal": "a modifier cannot test for 'not equal': write count(5d6, !=1)",
    "attribute": "attributes, queries, macros and tables are not supported: put in their numbers",
    "rolled-sides": "a computed number of sides is not supported",
}


class RollError(ValueError):
    """`kind` is a key of the messages above, and `at` any place in the text, from 0."""

    def __init__(self, kind: str, text: str = "", at: int | None = None, hint: str = "") -> None:
        place = "" if at is None else f", at character {at + 1}"
        quoted = f"{text[:40]!r}{place}: " if text else ""
        super().__init__(f"{quoted}{MESSAGES[kind]}{hint}")
        self.kind, self.at, self.hint = kind, at, hint
