from oddsbook.subjects.coins import labels as coin_labels
from oddsbook.subjects.coins.jobs import Tosses, toss
from oddsbook.subjects.coins.rules import CoinsFile

coins_file = book.one(CoinsFile)


rule toss:
    """Tossing."""
    output:
        parts("toss/{coin}", "coin_runs"),
    params:
        **job(toss, lambda w: Tosses(w.coin, coins_file.coins[w.coin].heads, coins_file.tosses)),
    log:
        "build/logs/toss/{coin}.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule coins_tables:
    """Writing the coins tables."""
    input:
        expand(rules.toss.output, coin=coins_file.coins),
    output:
        tables("coins"),
    params:
        **gathered(coin_labels.labels(book), "coins"),
    log:
        "build/logs/coins_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=10,
    shell:
        RUN
