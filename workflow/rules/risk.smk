from oddsbook.subjects.risk import labels as risk_labels
from oddsbook.subjects.risk.jobs import fight
from oddsbook.subjects.risk.rules import RiskFile

risk_file = book.one(RiskFile)


rule risk:
    """Fighting the battles of Risk."""
    output:
        parts("risk", "risk_throws", "risk_other_throws", "risk_battles", "risk_endings", "risk_needed"),
    params:
        **job(fight, risk_file),
    log:
        "build/logs/risk.log",
    resources:
        mem_mb=memory(500 + risk_file.most_armies**3 // 1000),
        runtime=10,
    shell:
        RUN


rule risk_tables:
    """Writing the risk tables."""
    input:
        rules.risk.output,
    output:
        tables("risk"),
    params:
        **gathered(risk_labels.labels(book), "risk"),
    log:
        "build/logs/risk_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
