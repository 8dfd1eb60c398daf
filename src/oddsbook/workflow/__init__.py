"""What the rules in `workflow/rules/` call, and what `oddsbook build` adds to Snakemake."""

from oddsbook.workflow.process import prepare

FULL_DISK = "The disk is full. Free some space, and try again."

prepare()
