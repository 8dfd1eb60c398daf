"""The bodies of the jobs in `workflow/rules/boards.smk`."""
