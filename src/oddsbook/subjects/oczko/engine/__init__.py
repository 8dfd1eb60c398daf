"""The mathematics of oczko. `exact` and `simulated` share only the rules in `game`."""
