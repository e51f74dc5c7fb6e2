"""Runs `python -m pytest`, or else `python -m unittest`. docs/languages.md has the protocol."""

import gc
import importlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kata_modules import list_modules_at_exit

NO_TESTS_FOUND = 5
# While tests are graded, they run many times, in a copy of the folder.
IS_GRADING = "KATA_STAND_IN" in os.environ

Report = Callable[..., None]
Runner = Callable[[Report], int]


def reporter(path: str) -> Report:
    """Each line is written at once, as a test may end the process."""

    def report(**line: str) -> None:
        with open(path, "a", encoding="utf-8") as file:
            file.write(json.dumps(line) + "\n")

    return report


class PytestPlugin:
    def __init__(self, report: Report) -> None:
        self.report = report

    def pytest_cmdline_main(self, config: Any) -> None:
        # With a fixed seed, a property test has the same inputs in each run, and so they count.
        if IS_GRADING and getattr(config.option, "hypothesis_seed", "") is None:
            config.option.hypothesis_seed = "1"

    def pytest_runtest_logreport(self, report: Any) -> None:
        # Only the report of a subtest has a context. The test itself is reported after those.
        is_of_whole_test = report.when == "call" and not hasattr(report, "context")
        if is_of_whole_test or not report.passed:
            self.add(report)

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.add(report)

    def add(self, result: Any) -> None:
        message = result.longreprtext if result.failed else ""
        self.report(name=result.nodeid, outcome=result.outcome, message=message)


def load_runner() -> Runner:
    if not importlib.util.find_spec("pytest"):
        run_unittest: Runner = importlib.import_module("kata_unittest").run
        return run_unittest
    pytest = importlib.import_module("pytest")
    if IS_GRADING:
        # These are pytest's own plugins, which it would otherwise import anew in each run.
        for module in pytest.freeze_includes():
            if module.startswith("_pytest."):
                importlib.import_module(module)
    # While tests are graded, nobody reads a traceback, and Python's own is the quickest to make.
    traceback_style = "--tb=native" if IS_GRADING else "--tb=short"

    def run_pytest(report: Report) -> int:
        # Neither option changes the exit status.
        return int(pytest.main([traceback_style, "--maxfail=0"], plugins=[PytestPlugin(report)]))

    return run_pytest


def run_here(runner: Runner, report_file: str) -> None:
    """Runs the tests, and ends this process with their status. They print to stderr."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.path.insert(0, str(Path.cwd()))
    if IS_GRADING:
        # Under `--lf`, one run would choose the tests of the next.
        shutil.rmtree(".pytest_cache", ignore_errors=True)
    list_modules_at_exit()
    status = runner(reporter(report_file))
    sys.exit(0 if status == NO_TESTS_FOUND else status)


def run_in_new_process(runner: Runner, report_file: str) -> int:
    """Forks where it can, because loading the runner takes longer than a kata's tests do."""
    if sys.platform == "win32":
        return subprocess.call([sys.executable, __file__, report_file, "here"])
    child = os.fork()
    if child == 0:
        run_here(runner, report_file)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def main(report_file: str, where: str = "") -> None:
    runner = load_runner()
    if where == "here":
        run_here(runner, report_file)
    # Otherwise each run's garbage collector would walk through all of the runner's objects again.
    gc.freeze()
    while sys.stdin.readline():
        print(run_in_new_process(runner, report_file), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
