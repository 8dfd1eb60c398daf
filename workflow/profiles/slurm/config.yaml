# What `oddsbook build --slurm` adds. Each rule states its own threads, memory and time.
executor: slurm
jobs: 200
latency-wait: 60
