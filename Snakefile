# data/rules -> build/parts -> data/tables -> build/stage -> build/html


include: "workflow/rules/common.smk"


# Each subject that has a rule file in data/rules/ has a file of rules here.
for subject in book.subjects:

    include: f"workflow/rules/{subject}.smk"


include: "workflow/rules/publish.smk"


rule all:
    default_target: True
    input:
        tables(*declared.groups),
        rules.site.output,


onstart:
    this_build.start(workflow)


onsuccess:
    this_build.end(success=True)


onerror:
    this_build.end(success=False)


# Before Snakemake plans, remove any output that is damaged or was made under other rules.
this_build.check_outputs(workflow)
