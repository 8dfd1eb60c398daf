# A board is a circuit, such as Monopoly, or a race. Names are left out of the slices.
from math import comb

from oddsbook.subjects.boards import labels as board_labels
from oddsbook.subjects.boards.jobs.circuit import Circuit, solve_circuit
from oddsbook.subjects.boards.jobs.lesson import solve_lesson
from oddsbook.subjects.boards.jobs.race import RaceBoard, solve_race
from oddsbook.subjects.boards.jobs.whole_games import Games, most_rounds, play_games, shards, sum_up_games
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.race import Race

circuits = {key: board.unlabelled() for key, board in book.each(Board).items()}
races = {key: race.unlabelled() for key, race in book.each(Race).items()}
with_land = [key for key, board in circuits.items() if board.sets()]
menus["boards"] = board_labels.menu(book)

#: A game is played at four sizes, by some four players who move about 100 times each.
MOVES_A_GAME = 4 * 4 * 100


def minutes_to_solve(wildcards):
    board = circuits[wildcards.board]
    buying = MOVES_A_GAME * board.simulation.games
    duels = comb(len(board.duellists), 2) * len(board.duels.cash) * board.duels.games
    landings = board.simulation.moves * len(board.rulesets)
    return 30 * ceil((buying + 2 * duels * board.duels.turn_limit + 4 * landings) / 1e10)


def minutes_to_play(wildcards):
    board = circuits[wildcards.board]
    return 30 * ceil(most_rounds(board) / shards(board) / 1e9)


def minutes_to_race(wildcards):
    race = races[wildcards.board]
    return 30 * ceil(MOVES_A_GAME * race.simulation.games * len(race.rulesets) / 3e10)


rule board:
    """Solving and simulating a board.

    House rules and policies bear only on whole games, so its slice leaves them out.
    """
    output:
        parts(
            "board/{board}",
            "board_rulesets",
            "board_landings",
            "board_groups",
            "board_first_turns",
            "board_next_turn",
            "board_transitions",
            "board_property_rents",
            "board_simulated_rents",
            "board_group_rents",
            "board_duels",
            "board_no_trading",
            "board_convergence",
            "board_deeds",
            "board_holdings",
        ),
    params:
        **job(
            solve_circuit,
            lambda w: Circuit(w.board, circuits[w.board].but(house_rules={}, policies={})),
        ),
    log:
        "build/logs/board/{board}.log",
    resources:
        mem_mb=memory(1000),
        runtime=minutes_to_solve,
    shell:
        RUN


rule board_games:
    """Playing whole games."""
    output:
        parts("board_games/{board}.{shard}", "game_tallies"),
    params:
        **job(play_games, lambda w: Games(w.board, circuits[w.board], int(w.shard))),
    log:
        "build/logs/board_games/{board}.{shard}.log",
    priority: 2  # These are the longest jobs, so they start first.
    resources:
        mem_mb=memory(1000),
        runtime=minutes_to_play,
    shell:
        RUN


rule board_results:
    """Summing up whole games."""
    input:
        lambda w: expand(
            rules.board_games.output, board=w.board, shard=range(shards(circuits[w.board]))
        ),
    output:
        parts(
            "board_results/{board}",
            "board_whole_games",
            "board_whole_game_lengths",
            "board_whole_game_seats",
            "board_first_groups",
            "board_policy_contests",
        ),
    params:
        **job(sum_up_games, lambda w: Games(w.board, circuits[w.board])),
    log:
        "build/logs/board_results/{board}.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule race:
    """Solving and racing."""
    output:
        parts("race/{board}", "races", "race_games", "race_lengths", "race_seats", "race_squares"),
    params:
        **job(solve_race, lambda w: RaceBoard(w.board, races[w.board])),
    log:
        "build/logs/race/{board}.log",
    resources:
        mem_mb=memory(1200),
        runtime=minutes_to_race,
    shell:
        RUN


rule board_lesson:
    """Solving the lesson's board."""
    output:
        parts("board_lesson", "board_lesson_transitions", "board_lesson_moves"),
    params:
        **job(solve_lesson, None),
    log:
        "build/logs/board_lesson.log",
    resources:
        mem_mb=memory(500),
        runtime=5,
    shell:
        RUN


rule boards_tables:
    """Writing the boards tables."""
    input:
        expand(rules.board.output, board=circuits),
        expand(rules.board_results.output, board=with_land),
        expand(rules.race.output, board=races),
        rules.board_lesson.output,
    output:
        tables("boards"),
    params:
        **gathered(board_labels.labels(book), "boards"),
    log:
        "build/logs/boards_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
