"""Every task of a book, each after those that it reads from."""

from oddsbook.core.jobs import Labels, Task
from oddsbook.core.paths import LANGUAGES
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.workflow.contents import Contents
from oddsbook.workflow.jobs.files import files_task
from oddsbook.workflow.jobs.gather import gather_task
from oddsbook.workflow.jobs.pages import pages_task
from oddsbook.workflow.jobs.site import site_task
from oddsbook.workflow.jobs.verify import verification_task
from oddsbook.workflow.jobs.workbook import workbook_task
from oddsbook.workflow.registry import load


def all_tasks(rules: RuleFolder, quick: bool) -> list[Task]:
    rules, contents = rules.quick() if quick else rules, Contents(rules.subjects)
    computed: list[Task] = []
    labels: Labels = {}
    for jobs in (load(subject, "jobs") for subject in rules.subjects):
        computed += jobs.tasks(rules)
        labels |= jobs.labels(rules)
    if contents.twins:
        computed.append(verification_task(contents.twins, computed))
    groups = contents.groups.items()
    gathered = [gather_task(name, tables, labels, computed) for name, tables in groups]
    staged = [
        *(pages_task(language, rules, quick, gathered) for language in LANGUAGES),
        workbook_task(rules.subjects, gathered),  # Run last, it would leave the other cores idle.
        *(files_task(name, tables, rules.subjects, gathered) for name, tables in groups),
    ]
    return [*computed, *gathered, *staged, site_task(rules, staged)]
