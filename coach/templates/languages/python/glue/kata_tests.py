"""Runs the learner's own tests. docs/languages.md has the protocol."""

import importlib
import importlib.util
import inspect
import json
import sys
import traceback
import unittest
from dataclasses import asdict, dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from kata_imports import FOLDER, described, prepare_imports


@dataclass(eq=False)
class Report:
    ran: int = 0
    failure: "dict[str, str] | None" = None
    missing: "str | None" = None

    def fail(self, name: str, message: str) -> None:
        self.failure = self.failure or {"name": name, "message": message}

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.ran += report.when == "call"
        self.pytest_collectreport(report)

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            self.fail(report.nodeid, report.longreprtext)


class NeedsPytest(Exception):
    """A test that unittest would pass over in silence."""


def with_pytest(paths: list[str], report: Report) -> None:
    all_passed, found_none = 0, 5
    arguments = ["-q", "--tb=short", "-p", "no:cacheprovider", *paths]
    code = importlib.import_module("pytest").main(arguments, plugins=[report])
    if code not in (all_passed, found_none) and not report.failure:
        sys.exit(code)


def imported(path: Path) -> ModuleType:
    """A test can import both the files beside it and those at the folder's top."""
    sys.path.append(str(FOLDER / path.parent))
    return importlib.import_module(".".join(path.with_suffix("").parts))


def tests_in(module: ModuleType) -> unittest.TestSuite:
    suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    for name, item in vars(module).items():
        if name.startswith("test") and inspect.isfunction(item):
            is_plain = not inspect.signature(item).parameters
            if not is_plain or inspect.iscoroutinefunction(item):
                raise NeedsPytest
            suite.addTest(unittest.FunctionTestCase(item))
        elif name.startswith("Test") and inspect.isclass(item):
            if not issubclass(item, unittest.TestCase):
                raise NeedsPytest
    return suite


def with_unittest(path: str, report: Report) -> None:
    result = unittest.TestResult()
    try:
        tests_in(imported(Path(path))).run(result)
    except SyntaxError as error:
        report.fail(path, "".join(traceback.format_exception_only(type(error), error)))
    except (Exception, SystemExit) as error:  # noqa: BLE001 - whatever it is, it is the cause
        if isinstance(error, NeedsPytest) or getattr(error, "name", None) == "pytest":
            report.missing = "pytest"
        report.fail(path, f"While it is imported, it {described(error)}")
    report.ran += result.testsRun
    for test, trace in result.failures + result.errors:
        report.fail(test.id(), trace.removeprefix("Traceback (most recent call last):\n"))
    for test in result.unexpectedSuccesses:
        report.fail(test.id(), "It passes, though it is marked as an expected failure.")


def main(report_file: str, *paths: str) -> None:
    prepare_imports()
    report = Report()
    if importlib.util.find_spec("pytest"):
        with_pytest(list(paths), report)
    else:
        for path in paths:
            with_unittest(path, report)
    Path(report_file).write_text(json.dumps(asdict(report)), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
