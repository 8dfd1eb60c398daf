"""What the rules in `workflow/rules/` call, and what `oddsbook build` adds to Snakemake."""

from oddsbook.workflow.process import prepare

prepare()
