# A rule for each job. A job is declared once, in Python: a subject's in its `jobs`, and the rest in
# oddsbook/workflow/jobs/. `oddsbook build -- --rulegraph` draws them.
#
#   rule              reads                          writes
#   a subject's own   its slice, and earlier parts   build/parts/RULE/UNIT/TABLE.parquet
#   verification      the parts that have twins      build/parts/verification/
#   GROUP_tables      parts, and the rules' labels   data/tables/TABLE.parquet
#   subject_files     one group's tables             build/stage/files/GROUP/
#   workbook          the headline tables            build/stage/workbook/
#   pages             every table, and templates     build/stage/pages/LANGUAGE/
#   site              the stage, scripts and styles  build/html/
#
# Snakemake would judge those files by their times, and delete them before it ran a job. So it sees
# only a marker for each task, which the plan leaves out wherever a digest shows work to be done.


wildcard_constraints:
    unit="[a-z0-9_.-]+",


priority_of = priorities(plan)

for job in by_rule(plan):

    rule:
        name:
            job.name
        message:
            "{params.message}"
        input:
            job.each(lambda order: ancient(done_before(order))),
        output:
            touch(f"build/done/{job.task}"),
        params:
            task=job.each(lambda order: order.name),
            message=job.each(lambda order: order.message),
        log:
            f"build/logs/{job.task}.log",
        priority: job.each(lambda order: priority_of[order.name])
        threads: 1
        resources:
            mem_mb=job.each(lambda order: order.megabytes),
            runtime=job.each(lambda order: order.minutes),
        shell:
            job.command

    if job.local:
        workflow.localrules(job.name)
