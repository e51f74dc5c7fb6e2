"""Lets the glue import the learner's files as they are now."""

import sys
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

FOLDER = Path.cwd()


def is_learners(path: Path) -> bool:
    return FOLDER in path.parents and "site-packages" not in path.parts


def prepare_imports() -> None:
    """Python's cache goes by a file's time in seconds, so it can miss a quick edit."""
    cached_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> "CodeType | None":
        path = Path(loader.get_filename(name))
        if is_learners(path):
            return compile(path.read_bytes(), str(path), "exec", dont_inherit=True)
        return cached_code(loader, name)

    setattr(SourceFileLoader, "get_code", get_code)  # noqa: B010 - mypy refuses an assignment
    sys.path.insert(0, str(FOLDER))


def described(error: BaseException) -> str:
    """As in `raises KeyError at practice.py:3: 7`, with the innermost line of the learner's."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_learners(Path(frame.filename))]
    where = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
    message = f": {error}" if str(error) else ""
    return f"raises {type(error).__name__}{where}{message}"
