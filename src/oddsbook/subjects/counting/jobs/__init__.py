"""The bodies of the jobs in `workflow/rules/counting.smk`."""
