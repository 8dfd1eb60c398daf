# What `oddsbook build` passes to Snakemake.
rerun-triggers: mtime  # Slices and source files are inputs, so files alone decide what is stale.
rerun-incomplete: true
scheduler: greedy
quiet: [host, reason]
