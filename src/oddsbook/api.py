"""Answers to single questions, off the grid. These names are Oddsbook's whole Python interface."""

from oddsbook.subjects.blackjack.api import Rules, hand_values, house_edge, round_sd, strategy_chart
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.boards.api import PlayOut, RaceOdds, Seat, landing_odds, play_out, race_odds
from oddsbook.subjects.counting.api import CountedGame, count_cards
from oddsbook.subjects.dice.api import Die, Roll, chance, chance_bounds, roll
from oddsbook.subjects.oczko.api import OczkoHand, OczkoOdds, oczko_hand, oczko_odds
from oddsbook.subjects.risk.api import risk_attackers_needed, risk_battle, risk_campaign
from oddsbook.subjects.risk.engine import RiskBattle, RiskCampaign
from oddsbook.subjects.side_bets.api import side_bet_odds
from oddsbook.subjects.side_bets.engine.odds import SideBetOdds
from oddsbook.subjects.switch.api import SwitchAdvice, SwitchRules, switch_advice, switch_odds
from oddsbook.subjects.switch.engine.odds import SwitchOdds
from oddsbook.subjects.war.api import WarOdds, war_odds
from oddsbook.subjects.yahtzee.api import best_hold, goal_chance, match_chance, yahtzee_advice
from oddsbook.subjects.yahtzee.engine.holds import Hold
from oddsbook.subjects.yahtzee.engine.solution import YahtzeeChoice

__all__ = [
    "CountedGame",
    "Die",
    "Hold",
    "OczkoHand",
    "OczkoOdds",
    "PlayOut",
    "RaceOdds",
    "RiskBattle",
    "RiskCampaign",
    "Roll",
    "Rules",
    "Seat",
    "Shoe",
    "SideBetOdds",
    "SwitchAdvice",
    "SwitchOdds",
    "SwitchRules",
    "WarOdds",
    "YahtzeeChoice",
    "best_hold",
    "chance",
    "chance_bounds",
    "count_cards",
    "goal_chance",
    "hand_values",
    "house_edge",
    "landing_odds",
    "match_chance",
    "oczko_hand",
    "oczko_odds",
    "play_out",
    "race_odds",
    "risk_attackers_needed",
    "risk_battle",
    "risk_campaign",
    "roll",
    "round_sd",
    "side_bet_odds",
    "strategy_chart",
    "switch_advice",
    "switch_odds",
    "war_odds",
    "yahtzee_advice",
]
