"""The bodies of the jobs in `workflow/rules/dice.smk`."""
