"""Runs `python -m unittest` where pytest is not installed.

A test that needs pytest is reported as such, and not silently skipped.
"""

import inspect
import os
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

PYTEST_HOOKS = {"setup_function", "setup_module", "teardown_function", "teardown_module"}

Report = Callable[..., None]


class PlainTest(unittest.FunctionTestCase):
    """A `def test_…():` outside any class."""

    def __init__(self, function: Callable[[], object]) -> None:
        super().__init__(function)
        self.name = f"{function.__module__}.{function.__name__}"

    def id(self) -> str:
        return self.name


class Loader(unittest.TestLoader):
    """Also loads the plain test functions of each file that unittest finds."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report
        self.files: set[Path] = set()

    def loadTestsFromModule(self, module: ModuleType, **options: Any) -> unittest.TestSuite:  # type: ignore[override]
        suite = super().loadTestsFromModule(module, **options)
        self.files.add(Path(module.__file__ or "").resolve())
        for name, item in vars(module).items():
            if getattr(item, "__module__", None) != module.__name__:
                continue
            if needs_pytest(name, item, module):
                self.report(name=f"{module.__name__}.{name}", missing="pytest")
            elif name.startswith("test") and inspect.isfunction(item):
                suite.addTest(PlainTest(item))
        return suite


def needs_pytest(name: str, item: object, module: ModuleType) -> bool:
    if inspect.isclass(item):
        has_tests = any(member.startswith("test") for member in vars(item))
        return name.startswith("Test") and has_tests and not issubclass(item, unittest.TestCase)
    if not name.startswith("test") or not inspect.isfunction(item):
        return False
    is_lazy = inspect.iscoroutinefunction(item) or inspect.isgeneratorfunction(item)
    return is_lazy or bool(inspect.signature(item).parameters or PYTEST_HOOKS & set(vars(module)))


class Result(unittest.TestResult):
    """Reports each test as soon as it has ended."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        os.environ["KATA_CURRENT_TEST"] = test.id()

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.report(name=test.id(), outcome="passed")

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.report(name=test.id(), outcome="skipped")

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.report(name=test.id(), outcome="skipped")

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        super().addUnexpectedSuccess(test)
        message = "It passes, though it is marked as an expected failure."
        self.report(name=test.id(), outcome="failed", message=message)

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        super().addError(test, err)
        _, trace = self.errors[-1]
        if "No module named 'pytest'" in trace:
            self.report(name=test.id().rpartition("_FailedTest.")[2], missing="pytest")
        message = trace.removeprefix("Traceback (most recent call last):\n")
        self.report(name=test.id(), outcome="failed", message=message)

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.addError(test, err)

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            self.addError(test, err)


def files_that_pytest_would_collect() -> Iterator[Path]:
    for folder, subfolders, names in os.walk("."):
        subfolders[:] = [name for name in subfolders if not is_of_a_tool(Path(folder, name))]
        for path in (Path(folder, name) for name in names):
            is_named_so = path.match("test_*.py") or path.match("*_test.py")
            if is_named_so and not path.name.startswith(".") and b"def test" in path.read_bytes():
                yield path


def is_of_a_tool(folder: Path) -> bool:
    is_known = folder.name in ("node_modules", "site-packages") or folder.name.startswith(".")
    return is_known or (folder / "pyvenv.cfg").exists() or (folder / "conda-meta").exists()


def run(report: Report) -> int:
    loader = Loader(report)
    result = Result(report)
    loader.discover(".").run(result)
    if not result.wasSuccessful():
        return 1
    for path in files_that_pytest_would_collect():
        if path.resolve() not in loader.files:
            report(name=path.as_posix(), missing="pytest")
    return 0
