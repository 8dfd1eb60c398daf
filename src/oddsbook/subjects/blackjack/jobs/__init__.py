"""The bodies of the jobs in `workflow/rules/blackjack.smk`."""
