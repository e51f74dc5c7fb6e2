"""Tells the coach which of the learner's modules are loaded. docs/languages.md has the protocol."""

import atexit
import os
import sys

LIBRARY = os.path.dirname(os.__file__) + os.sep


def is_learners(file: str) -> bool:
    is_installed = "site-packages" in file or "dist-packages" in file
    return file.endswith(".py") and not file.startswith(LIBRARY) and not is_installed


def list_modules(path: str) -> None:
    files = [str(getattr(module, "__file__", "")) for module in list(sys.modules.values())]
    with open(path, "a", encoding="utf-8", errors="replace") as listing:
        listing.writelines(f"{file}\n" for file in files if is_learners(file))


def list_modules_at_exit() -> None:
    if "KATA_MODULES" in os.environ:
        atexit.register(list_modules, os.environ["KATA_MODULES"])
