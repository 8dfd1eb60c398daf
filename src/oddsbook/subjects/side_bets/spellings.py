"""Values of the side bets' tables that both the job and the pages must know."""

#: The `removed` of a full shoe.
FULL_SHOE = "none"
#: The `outcomes` of a deal that makes none. No key has brackets.
NO_OUTCOME = "(none)"
