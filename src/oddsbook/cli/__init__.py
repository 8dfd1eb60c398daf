"""The `oddsbook` command."""

import argparse
import errno
import platform
import shutil
import sys
import threading
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

import oddsbook.workflow  # It must check the bytecode of the other modules first.
from oddsbook.core.paths import HOME, HTML, RULES, written_aside
from oddsbook.core.rulefiles.faults import RuleFileError
from oddsbook.core.rulefiles.listing import list_rule_files
from oddsbook.core.rulefiles.loading import SETTINGS
from oddsbook.core.rulefiles.schemas import write_schemas
from oddsbook.serve import site_server
from oddsbook.workflow.registry import read_project, rule_files


def _build(options: argparse.Namespace) -> int:
    if options.slurm and not options.dry_run:
        from oddsbook.workflow.slurm import build_on_slurm

        flags = [f"--{flag}" for flag in ("quick", "verbose") if getattr(options, flag)]
        return build_on_slurm([*flags, f"--cores={options.cores or 'all'}"], options.snakemake)
    from oddsbook.workflow.command import build, dry_run  # Snakemake takes a while to import.

    if options.dry_run:
        return dry_run(options.quick, options.snakemake)
    return build(options.quick, options.cores, options.verbose, options.snakemake)


def _serve(options: argparse.Namespace) -> int:
    if options.quick and not options.watch:
        print("oddsbook: --quick is for the builds of --watch", file=sys.stderr)
        return 2
    if not (options.watch or (HTML / "index.html").is_file()):
        raise FileNotFoundError(f"there is no site in {HTML}: run 'oddsbook build' first")
    try:
        server = site_server(HTML.resolve(), options.port)
    except (OSError, OverflowError) as error:
        raise OSError(f"cannot serve on port {options.port} ({error}): try --port") from None
    with server:
        print(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        if options.watch:
            from oddsbook.cli.watch import watch

            threading.Thread(target=server.serve_forever, daemon=True).start()
            watch(options.quick)
        server.serve_forever()
    return 0


def _diff(options: argparse.Namespace) -> int:
    from oddsbook.cli.diff import print_diff

    return _answering(lambda: print_diff(options.old, options.new, options.json))


def _init(options: argparse.Namespace) -> int:
    present = list_rule_files(options.folder / RULES, rule_files() | SETTINGS)
    for source in sorted((HOME / RULES).rglob("*.yaml")):
        target = options.folder / source.relative_to(HOME)
        if kept := present.find(source.relative_to(HOME / RULES)):
            print(f"Kept {kept}")
            continue
        with written_aside(target) as aside:
            shutil.copyfile(source, aside)
        print(f"Wrote {target}")
    write_schemas(options.folder, rule_files())
    if not any((options.folder / name).exists() for name in ("Snakefile", "workflow/Snakefile")):
        shutil.copyfile(HOME / "workflow/own-book.smk", options.folder / "Snakefile")
        print(f"Wrote {options.folder / 'Snakefile'}")
    return 0


def _check(options: argparse.Namespace) -> int:
    rules = read_project(options.folder)
    for warning in rules.warnings:
        print(warning, file=sys.stderr)
    print(f"The rule files in {options.folder / RULES} are valid.")
    print(f"They make a book of: {', '.join(rules.subjects)}.")
    return 0


def _roll(options: argparse.Namespace) -> int:
    from oddsbook.cli.roll import print_roll

    return _answering(lambda: print_roll(" ".join(options.roll), options.dialect, options.form))


def _edge(options: argparse.Namespace) -> int:
    from oddsbook.cli.edge import print_edge

    return _answering(lambda: print_edge(" ".join(options.rules), options.json))


def _count(options: argparse.Namespace) -> int:
    from oddsbook.cli.count import print_count

    flags = {name: getattr(options, name) for name in ("strategy", "rounds", "seed")}
    return _answering(lambda: print_count(" ".join(options.rules), flags, options.json))


def _answering(answer: Callable[[], None]) -> int:
    try:
        answer()
        sys.stdout.flush()
    except ValueError as error:
        print(f"oddsbook: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # Its reader, such as head, has all that it wants.
        sys.stdout = None
    return 0


def _cores(text: str) -> int:
    if text != "all" and (not text.isdecimal() or int(text) < 1):
        raise argparse.ArgumentTypeError("expected a whole number from 1, or 'all'")
    return 0 if text == "all" else int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("oddsbook", description="Build a reference book of game odds.")
    parser.add_argument("--version", action="version", version=f"oddsbook {version('oddsbook')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="compute the tables and build the site")
    build.add_argument("--quick", action="store_true", help="a small grid and short simulations")
    build.add_argument("--cores", type=_cores, metavar="N", help="how many to use (default: all)")
    build.add_argument("--slurm", action="store_true", help="run the jobs on a Slurm cluster")
    build.add_argument("--verbose", action="store_true", help="show Snakemake's own output")
    build.add_argument("--dry-run", action="store_true", help="only say what would run, and why")
    build.add_argument("snakemake", nargs="*", metavar="-- ARG", help="passed on to Snakemake")
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="serve the built site on 127.0.0.1")
    serve.add_argument("--port", type=int, default=8000, help="(default: 8000)")
    serve.add_argument("--watch", action="store_true", help="rebuild when a rule file is saved")
    serve.add_argument("--quick", action="store_true", help="with --watch, make quick builds")
    serve.set_defaults(run=_serve)

    diff = commands.add_parser("diff", help="what differs between two editions of the tables")
    for side in ("old", "new"):
        diff.add_argument(
            side, type=Path, metavar=side.upper(), help="a site, or a folder of tables"
        )
    diff.add_argument("--json", action="store_true", help="print every difference, as JSON")
    diff.set_defaults(run=_diff)

    roll = commands.add_parser("roll", help="the odds of a roll, or of a question about one")
    roll.add_argument("roll", nargs="+", metavar="ROLL", help="such as '4d6kh3 >= 15'")
    dialects = ("oddsbook", "roll20", "foundry", "avrae")
    roll.add_argument("--dialect", choices=dialects, default="oddsbook")
    forms = roll.add_mutually_exclusive_group()
    for form in ("csv", "json"):
        purpose = f"print every total, as {form.upper()}"
        forms.add_argument(f"--{form}", action="store_const", dest="form", const=form, help=purpose)
    roll.set_defaults(run=_roll)

    edge = commands.add_parser("edge", help="the house edge of a blackjack rule set")
    edge.add_argument(
        "rules", nargs="*", metavar="RULES", help="such as '6 decks h17', or a variant"
    )
    edge.add_argument("--json", action="store_true", help="print it as JSON")
    edge.set_defaults(run=_edge)

    count = commands.add_parser("count", help="simulate card counting at a blackjack table")
    example = "such as '8 decks h17 surrender 80%% dealt', perhaps with 'ko' or 'spread 1-8'"
    count.add_argument("rules", nargs="*", metavar="RULES", help=example)
    plays = "no index plays, the best few, or all (default: indices)"
    count.add_argument("--strategy", choices=("basic", "best", "indices"), help=plays)
    count.add_argument("--rounds", type=int, metavar="N", help="(default: 50,000,000)")
    count.add_argument("--seed", type=int, metavar="N", help="(default: 1)")
    count.add_argument("--json", action="store_true", help="print it as JSON")
    count.set_defaults(run=_count)

    for name, run, purpose in [
        ("init", _init, "write the default rule files and a Snakefile in DIR"),
        ("check", _check, "validate DIR/data/rules; exit status 2 on a fault"),
    ]:
        command = commands.add_parser(name, help=purpose)
        command.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR")
        command.set_defaults(run=run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if platform.system() == "Windows":
        print("oddsbook: the command does not run on Windows itself: use WSL.", file=sys.stderr)
        return 1
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except RuleFileError as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        print(oddsbook.workflow.FULL_DISK if full else f"oddsbook: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
