"""Calls the learner's function on each line of stdin. docs/languages.md has the protocol."""

import importlib
import inspect
import json
import sys
import traceback
from collections.abc import Callable
from enum import Enum
from pathlib import Path

from kata_modules import list_modules_at_exit

FOLDER = Path.cwd()
OTHER_SIGNATURE = 65
LARGEST_PLAIN_INTEGER = 2**53 - 1

Function = Callable[..., object]


def decoded(tagged: dict[str, str]) -> object:
    return int(tagged["integer"]) if "integer" in tagged else float(tagged["float"])


def encoded(value: object) -> object:
    if isinstance(value, Enum):
        return encoded(value.value)
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return value if abs(value) <= LARGEST_PLAIN_INTEGER else {"integer": str(value)}
    if isinstance(value, float):
        return {"float": str(value)}
    if isinstance(value, (list, tuple)):
        return [encoded(item) for item in value]
    return {"other": repr(value)}


def is_learners(path: Path) -> bool:
    return FOLDER in path.parents and "site-packages" not in path.parts


def described(error: BaseException) -> str:
    """Describes an error, as in `raises KeyError at practice.py:3: 7`.

    The position is that of the innermost frame in the learner's own code.
    """
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_learners(Path(frame.filename))]
    where = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
    message = f": {error}" if str(error) else ""
    return f"raises {type(error).__name__}{where}{message}"


def reply(function: Function, arguments: list[object]) -> dict[str, object]:
    try:
        return {"answer": encoded(function(*arguments))}
    except ValueError as error:
        return {"fault": described(error), "error": str(error)}
    except (Exception, SystemExit) as error:  # noqa: BLE001 - any error is reported
        return {"fault": described(error)}


def load(name: str, parameters: int) -> Function:
    try:
        module = importlib.import_module("practice")
    except SyntaxError as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    except (Exception, SystemExit) as error:  # noqa: BLE001 - any error is reported
        sys.exit(f"While it is imported, practice.py {described(error)}")
    try:
        function: Function = getattr(module, name)
        inspect.signature(function).bind(*range(parameters))
    except (AttributeError, TypeError):
        sys.exit(OTHER_SIGNATURE)
    except ValueError:
        pass  # A built-in function may have no signature to inspect.
    return function


def main(replies: str, name: str, parameters: str) -> None:
    list_modules_at_exit()
    lines = sys.stdin.buffer.read().splitlines()
    sys.path.insert(0, str(FOLDER))
    function, decode = load(name, int(parameters)), json.JSONDecoder(object_hook=decoded).decode
    text = "".join(json.dumps(reply(function, decode(line.decode()))) + "\n" for line in lines)
    Path(replies).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
