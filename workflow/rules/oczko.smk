from oddsbook.subjects.oczko.jobs import solve_oczko
from oddsbook.subjects.oczko.rules import OczkoFile

oczko_file = book.one(OczkoFile)


rule oczko:
    """Solving oczko."""
    output:
        parts("oczko", "oczko_games", "oczko_charts", "oczko_hands", "oczko_checks", "oczko_packs"),
    params:
        **job(solve_oczko, oczko_file),
    log:
        "build/logs/oczko.log",
    resources:
        mem_mb=memory(1000),
        runtime=10 + oczko_file.rounds // 200_000,
    shell:
        RUN


rule oczko_tables:
    """Writing the oczko tables."""
    input:
        rules.oczko.output,
    output:
        tables("oczko"),
    params:
        **gathered({}, "oczko"),
    log:
        "build/logs/oczko_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
