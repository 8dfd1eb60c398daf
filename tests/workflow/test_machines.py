"""What a machine may lack, each named as the cause."""

import errno
import fcntl
import os
import platform
import resource
import sys

import pytest

from helpers import TINY, run, write_rules
from oddsbook.cli import main
from oddsbook.core import kernels
from oddsbook.workflow.jobs.pages import Subject, stage_subject


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    ("module", "name", "replacement", "words"),
    [
        (fcntl, "flock", failing(errno.ENOSYS), "needs a file system on which flock works"),
        (os, "fsync", failing(errno.ENOSPC), "The disk is full."),
        (platform, "system", lambda: "Windows", "use WSL"),
    ],
)
def test_a_build_says_what_it_lacks(
    tmp_path, monkeypatch, capsys, module, name, replacement, words
):
    monkeypatch.chdir(write_rules(tmp_path, {"dice.yaml": TINY["dice.yaml"]}))
    monkeypatch.setattr(module, name, replacement)
    monkeypatch.setattr(sys, "argv", [])
    assert main(["build"]) == 1
    [said] = capsys.readouterr().err.splitlines()
    assert words in said


def test_the_command_starts_without_the_modules_that_windows_lacks(tmp_path):
    code = "import sys; sys.modules.update(fcntl=None, resource=None); import oddsbook.cli"
    assert run(tmp_path, "python", "-c", code) == ""


def test_pages_name_a_limit_on_addresses(monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (16 * 2**30, 16 * 2**30))
    with pytest.raises(OSError, match="cannot be built under 'ulimit -v' of 16 GB"):
        stage_subject(Subject("dice", {}, []), None)


def test_unlike_processors_keep_their_kernels_apart(monkeypatch):
    folder = kernels._cache_folder.__wrapped__
    mine = folder("oddsbook.core.streams")
    monkeypatch.setattr(kernels.llvm, "get_host_cpu_name", lambda: "another")
    assert folder("oddsbook.core.streams") != mine
