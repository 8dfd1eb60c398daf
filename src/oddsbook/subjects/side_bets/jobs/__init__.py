"""The bodies of the jobs in `workflow/rules/side_bets.smk`."""
