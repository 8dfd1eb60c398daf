"""The tables of exact blackjack."""

from oddsbook.tables.table import Column, Table, Unit, name_columns

VARIANT = Column(
    "variant", Unit.LABEL, "The rule set's name, such as 6d-h17-doa-das-sp4-peek-ls-3to2."
)
GAME = Column("game", Unit.LABEL, "The named game's key in the rule file.")

RULE_COLUMNS = (
    Column("decks", Unit.NUMBER, "Decks in the shoe; inf for an infinite shoe."),
    Column("soft_17", Unit.LABEL, "What the dealer does on soft 17: stand or hit."),
    Column("double_on", Unit.LABEL, "The hands that may double: any, or hard 9-11 or 10-11."),
    Column("double_after_split", Unit.YES_NO, "Whether split hands may double. Aces never may."),
    Column("split_hands", Unit.COUNT, "The most hands that splitting may reach."),
    Column("resplit_aces", Unit.YES_NO, "Whether aces may be split again."),
    Column("hit_split_aces", Unit.YES_NO, "Whether a split ace may take more than one card."),
    Column(
        "hole_card", Unit.LABEL, "peek, or none: a dealer natural takes doubles and splits too."
    ),
    Column("surrender", Unit.LABEL, "none, late, early-vs-ten or early."),
    Column("payout", Unit.LABEL, "What a natural pays, such as 3:2."),
    Column("charlie", Unit.COUNT, "A hand of this many cards wins unless it has bust; 0 is off."),
    Column("double_any_cards", Unit.YES_NO, "Whether three or more cards may double."),
)

EDGES = Table(
    "blackjack_edges",
    row="One rule set.",
    method="Exact, for the first round off a freshly shuffled shoe, without insurance.",
    key=(VARIANT,),
    values=(
        *RULE_COLUMNS,
        Column(
            "edge_composition",
            Unit.BETS,
            "The house edge against a player who goes by the very cards in the hand, plays split "
            "hands as if unsplit and always resplits (CDZ-).",
        ),
    ),
)

GAMES = Table(
    "blackjack_games",
    row="One named game.",
    method="Copied from the rule file.",
    key=(GAME,),
    values=(
        Column("position", Unit.COUNT, "Its place in the rule file, from 1."),
        *name_columns("The game's name."),
        VARIANT,
    ),
)

SHOE_TABLES = (EDGES,)
TABLES = (*SHOE_TABLES, GAMES)
