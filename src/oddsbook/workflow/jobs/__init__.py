"""The bodies of the jobs that belong to no subject: see `workflow/rules/publish.smk`."""
