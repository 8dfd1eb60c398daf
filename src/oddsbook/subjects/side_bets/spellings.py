"""Values of the side bets' tables that both the job and the pages must know."""

#: The `removed` of a full shoe.
FULL_SHOE = "none"
#: The `outcomes` of a deal that makes none. No key has brackets.
NO_OUTCOME = "(none)"

#: The `system` of a count that is made for the bet, and of the one that most players keep.
OWN_COUNT, HI_LO_COUNT = "own", "hi-lo"
