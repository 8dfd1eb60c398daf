"""What the tables and the menu take from `counting.yaml` as it is written."""

from oddsbook.core.catalogue import Labels
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.labels import game_labels
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.counting.rules import CountingFile
from oddsbook.subjects.counting.slices import game_studies
from oddsbook.subjects.counting.tables import ANALYSED, SIMULATED
from oddsbook.subjects.counting.tables.exact import COUNTED_GAMES, PACE, SYSTEMS


def labels(rules: RuleFolder) -> Labels:
    file, studies = rules.one(CountingFile), game_studies(rules)
    systems = [
        {"system": key, "position": position, **system.names(), "indexed": key == file.index_system}
        for position, (key, system) in enumerate(file.systems.items(), start=1)
    ]
    analysed = [
        {"variant": study.rules.variant, "system": system, "game": game}
        for game, study in studies.items()
        for system in study.indexed
    ]
    studied = [{"study": study.name, "game": game} for game, study in studies.items()]
    games = game_labels(rules.one(BlackjackFile))
    return {
        COUNTED_GAMES: [games[key] for key in studies],
        SYSTEMS: systems,
        PACE: [{"players": players, "rounds_per_hour": n} for players, n in file.pace.items()],
        **dict.fromkeys(ANALYSED, analysed),
        **dict.fromkeys(SIMULATED, studied),
    }


def menu(rules: RuleFolder) -> Row:
    return {"counted_games": list(game_studies(rules))}
