# Lets `snakemake` build the book in this folder, from data/rules/, with Oddsbook's own workflow.
from oddsbook.core.paths import SNAKEFILE


include: SNAKEFILE


rule book:
    default_target: True
    input:
        rules.all.input,
