"""Runs the learner's own tests. docs/languages.md has the protocol."""

import ast
import importlib
import importlib.util
import inspect
import json
import sys
import traceback
import unittest
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from kata_imports import FOLDER, described, prepare_imports

PYTEST_HOOKS = {"setup_function", "setup_module", "teardown_function", "teardown_module"}
HIDDEN = "It is never run, as a later test has the same name."
NOT_FOUND = (
    "It is never run. A test stands at the top level of its file, or in a TestCase,\n"
    "or in a class that is named Test… and has no __init__."
)
NOT_AWAITED = "It is never run. An async test needs an IsolatedAsyncioTestCase."


@dataclass(eq=False)
class Report:
    ran: int = 0
    failure: "dict[str, str] | None" = None
    missing: "str | None" = None
    found: set[str] = field(default_factory=set)

    def fail(self, name: str, message: str) -> None:
        self.failure = self.failure or {"name": name, "message": message}

    def as_json(self) -> str:
        return json.dumps({"ran": self.ran, "failure": self.failure, "missing": self.missing})

    def pytest_pycollect_makeitem(self, obj: object) -> "list[object] | None":
        return [] if is_helper(obj) else None

    def pytest_itemcollected(self, item: Any) -> None:
        self.found.add(item.name.partition("[")[0])

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.ran += report.when == "call" and report.passed
        self.pytest_collectreport(report)

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            self.fail(report.nodeid, report.longreprtext)


class NeedsPytest(Exception):
    """A test that unittest would pass over in silence, or run wrongly."""


def is_helper(item: object) -> bool:
    """Such as `test_divisible(year, 4)`, which practice.py both has and calls."""
    if not inspect.isfunction(item) or item.__module__ != "practice":
        return False
    mentions = Path("practice.py").read_bytes().count(f"{item.__name__}(".encode())
    return mentions > 1 and bool(inspect.signature(item).parameters)


def with_pytest(paths: list[str], cache: Path, report: Report) -> None:
    all_passed, found_none = 0, 5
    arguments = ["-q", "--tb=short", "-o", f"cache_dir={cache}", *paths]
    code = importlib.import_module("pytest").main(arguments, plugins=[report])
    if code not in (all_passed, found_none) and not report.failure:
        sys.exit(code)


def imported(path: Path) -> ModuleType:
    """A test can import both the files beside it and those at the folder's top."""
    sys.path.append(str(FOLDER / path.parent))
    name = ".".join(path.with_suffix("").parts)
    if name in sys.modules or path.with_name("__init__.py").exists():
        return importlib.import_module(name)
    # By its name, a folder `test` would lose to Python's own package.
    module = sys.modules[name] = ModuleType(name)
    module.__file__, module.__package__ = str(FOLDER / path), name.rpartition(".")[0]
    SourceFileLoader(name, module.__file__).exec_module(module)
    return module


def tests_in(module: ModuleType, report: Report) -> unittest.TestSuite:
    suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    for name, item in vars(module).items():
        if name.startswith("test") and inspect.isfunction(item) and not is_helper(item):
            is_lazy = inspect.iscoroutinefunction(item) or inspect.isgeneratorfunction(item)
            if is_lazy or inspect.signature(item).parameters or PYTEST_HOOKS & set(vars(module)):
                raise NeedsPytest
            suite.addTest(unittest.FunctionTestCase(item))
            report.found.add(name)
        elif inspect.isclass(item) and issubclass(item, unittest.TestCase):
            report.found.update(unittest.defaultTestLoader.getTestCaseNames(item))
        elif inspect.isclass(item) and name.startswith("Test"):
            raise NeedsPytest
    return suite


def with_unittest(path: str, report: Report) -> None:
    result = unittest.TestResult()
    try:
        tests_in(imported(Path(path)), report).run(result)
    except SyntaxError as error:
        report.fail(path, "".join(traceback.format_exception_only(type(error), error)))
    except (Exception, SystemExit) as error:  # noqa: BLE001 - whatever it is, it is the cause
        if isinstance(error, NeedsPytest) or getattr(error, "name", None) == "pytest":
            report.missing = "pytest"
        report.fail(path, f"While it is imported, it {described(error)}")
    report.ran += max(0, result.testsRun - len(result.skipped))
    for test, trace in result.failures + result.errors:
        report.fail(test.id(), trace.removeprefix("Traceback (most recent call last):\n"))
    for test in result.unexpectedSuccesses:
        report.fail(test.id(), "It passes, though it is marked as an expected failure.")


def never_run(path: Path, found: set[str]) -> Iterator[tuple[str, str]]:
    """The name of each test that both runners pass over in silence, and why."""
    for scope in ast.walk(ast.parse(path.read_bytes())):
        functions = [it for it in ast.iter_child_nodes(scope) if isinstance(it, ast.FunctionDef)]
        names = [function.name for function in functions if is_test(function)]
        for name in names:
            if names.count(name) > 1 and not isinstance(scope, (ast.If, ast.Try)):
                yield name, HIDDEN
            elif name not in found:
                yield name, NOT_FOUND
        for name in not_awaited(scope):
            yield name, NOT_AWAITED


def not_awaited(scope: ast.AST) -> list[str]:
    """A plain TestCase calls an async test, and takes the coroutine for a pass."""
    if not isinstance(scope, ast.ClassDef):
        return []
    if [ast.unparse(base) for base in scope.bases] not in (["TestCase"], ["unittest.TestCase"]):
        return []
    methods = [it for it in scope.body if isinstance(it, ast.AsyncFunctionDef)]
    return [it.name for it in methods if it.name.startswith("test") and not it.decorator_list]


def is_test(function: ast.FunctionDef) -> bool:
    """One with a parameter may be a helper, and one with a decorator a fixture."""
    takes_nothing = all(argument.arg == "self" for argument in function.args.args)
    is_plain = takes_nothing and not function.decorator_list
    return is_plain and function.name.startswith("test") and "assert" in ast.unparse(function)


def main(report_file: str, *paths: str) -> None:
    prepare_imports()
    report = Report()
    if importlib.util.find_spec("pytest"):
        with_pytest(list(paths), Path(report_file).with_name("cache"), report)
    else:
        for path in paths:
            with_unittest(path, report)
    for path in () if report.failure else paths:
        for name, why in never_run(Path(path), report.found):
            report.fail(f"{path}::{name}", why)
    Path(report_file).write_text(report.as_json(), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
