# From every subject's tables to the site. Each folder in build/stage/ is laid out as the site is.
from dataclasses import replace
from hashlib import sha256

from oddsbook.core.paths import COMMON, LANGUAGES, PUBLISHED
from oddsbook.publish.release import release_sources
from oddsbook.publish.vocabulary import vocabulary_sources
from oddsbook.workflow.jobs.downloads import Group, stage_downloads
from oddsbook.workflow.jobs.pages import (
    Framing,
    General,
    Subject,
    frame_sources,
    page_sources,
    stage_frame,
    stage_general,
    stage_subject,
)
from oddsbook.workflow.jobs.site import Site, release
from oddsbook.workflow.jobs.tables import verify
from oddsbook.workflow.jobs.workbook import stage_sheets, stage_workbook
from oddsbook.workflow.registry import module_names, rule_files

rule_file_hashes = {str(name): sha256(text).hexdigest() for name, text in book.contents.items()}

#: Each simulated column that has an exact one to be checked against.
twins = [replace(twin, table=declared.as_written(twin.table.file)) for twin in declared.twins]
with_sheets = [subject for subject in book.subjects if declared.catalogues[subject].headline]


wildcard_constraints:
    subject="|".join(book.subjects),
    group="|".join(declared.groups),
    language="|".join(LANGUAGES),


def parts_with_twins(wildcards):
    """The check reads parts, so that a new label does not repeat it."""
    names = {twin.table.name for twin in twins}
    groups = [name for each in declared.catalogues.values() for name in each.groups]
    every_part = (file for name in groups for file in getattr(rules, f"{name}_tables").input)
    return [file for file in every_part if Path(file).stem in names]


def needed_by(subject):
    """The other subjects whose tables and templates its pages and data may use."""
    return list(rule_files()[subject].needs)


def tables_of(*subjects):
    return tables(*(group for subject in subjects for group in declared.catalogues[subject].groups))


def downloads_of(wildcards):
    """The browser's data is made from the group that has a subject's name."""
    undescribed = [table.undescribed() for table in declared.groups[wildcards.group]]
    return Group(undescribed, wildcards.group if wildcards.group in book.subjects else None)


if twins:

    rule verification:
        """Checking simulated against exact."""
        input:
            parts_with_twins,
        output:
            parts("verification", "verification"),
        params:
            **job(verify, twins),
        log:
            "build/logs/verification.log",
        resources:
            mem_mb=memory(500),
            runtime=5,
        shell:
            RUN

    rule verification_tables:
        """Writing the verification tables."""
        input:
            rules.verification.output,
        output:
            tables("verification"),
        params:
            **gathered({}, "verification"),
        log:
            "build/logs/verification_tables.log",
        resources:
            mem_mb=memory_to_read,
            runtime=20,
        shell:
            RUN


rule downloads:
    """Writing the downloads and the browser's data."""
    input:
        lambda w: tables(w.group),
        lambda w: tables_of(*needed_by(w.group)) if w.group in book.subjects else [],
    output:
        directory("build/stage/downloads/{group}"),
    params:
        **job(
            stage_downloads,
            downloads_of,
            modules=lambda w: module_names([w.group] if w.group in book.subjects else [], "pages"),
        ),
    log:
        "build/logs/downloads/{group}.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN


rule sheets:
    """Writing the workbook's sheets."""
    input:
        lambda w: [f"data/tables/{t.file}" for t in declared.catalogues[w.subject].headline],
    output:
        "build/stage/sheets/{subject}.xlsx",
        "build/stage/sheets/{subject}.json",
    params:
        **job(
            stage_sheets,
            lambda w: w.subject,
            modules=lambda w: module_names([w.subject], "tables"),
        ),
    log:
        "build/logs/sheets/{subject}.log",
    priority: 1  # Start early, so that the workbook is not the only job left at the end.
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN


rule workbook:
    """Writing the workbook."""
    input:
        expand(rules.sheets.output, subject=with_sheets),
    output:
        directory("build/stage/workbook"),
    params:
        **job(stage_workbook, None),
    log:
        "build/logs/workbook.log",
    priority: 1
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN


rule frame:
    """Writing the menu and the translations."""
    output:
        "build/stage/frame/{language}.json",
        "build/stage/frame/{language}.mo",
    params:
        **job(
            stage_frame,
            lambda w: Framing(w.language, menus, bool(twins), book.site.address, IS_QUICK),
            files=lambda w: frame_sources(w.language, book.subjects),
        ),
    log:
        "build/logs/frame/{language}.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule pages:
    """Writing the pages."""
    input:
        rules.frame.output,
        lambda w: tables_of(w.subject, *needed_by(w.subject)),
    output:
        directory("build/stage/pages/{subject}.{language}"),
    params:
        **job(
            stage_subject,
            lambda w: Subject(w.subject, menus[w.subject], book.subjects),
            modules=lambda w: module_names([w.subject], "pages") + module_names(book.subjects, "tables"),
            files=lambda w: page_sources(w.subject, needed_by(w.subject)),
        ),
    log:
        "build/logs/pages/{subject}.{language}.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN


rule general_pages:
    """Writing the home page and the other general pages."""
    input:
        rules.frame.output,
        tables(*declared.groups),
    output:
        directory("build/stage/general_pages/{language}"),
    params:
        **job(
            stage_general,
            General(menus, list(rule_file_hashes)),
            modules=module_names(book.subjects, "tables", "pages"),
            files=page_sources(COMMON, book.subjects) + vocabulary_sources([COMMON, *book.subjects]),
        ),
    log:
        "build/logs/general_pages/{language}.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN


rule site:
    """Putting the site in place."""
    input:
        expand(rules.general_pages.output, language=LANGUAGES),
        expand(rules.pages.output, subject=book.subjects, language=LANGUAGES),
        expand(rules.downloads.output, group=declared.groups),
        rules.workbook.output,
    output:
        str(PUBLISHED),
    params:
        **job(
            release,
            Site(book.subjects, rule_file_hashes, book.site.address),
            modules=module_names(book.subjects, "tables"),
            files=release_sources(book.subjects),
        ),
    log:
        "build/logs/site.log",
    localrule: True
    resources:
        mem_mb=memory(1000),
        runtime=5,
    shell:
        RUN
