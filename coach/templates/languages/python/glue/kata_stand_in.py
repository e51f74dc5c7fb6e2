"""Stands in for the learner's function while their tests are graded.

As a script, it adds the stand-in to a copy of practice.py. docs/languages.md has the protocol.
"""

import functools
import inspect
import json
import os
import socket
import sys
import threading
from pathlib import Path
from typing import Any, TextIO

from kata_answers import Function, decoded, encoded
from kata_own_types import error_like, value_like

THREAD = threading.local()


def coach() -> TextIO:
    """The connection to the coach. Each thread of each process has its own."""
    if getattr(THREAD, "process", None) != os.getpid():
        host, _, port = os.environ["KATA_STAND_IN"].rpartition(":")
        with socket.create_connection((host, int(port))) as connection:
            THREAD.coach = connection.makefile("rw", encoding="utf-8", newline="\n")
        THREAD.process = os.getpid()
    stream: TextIO = THREAD.coach
    return stream


def current_test() -> str:
    """pytest adds the phase to the name, as in `test_a.py::test_b (call)`."""
    of_pytest = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]
    return of_pytest or os.environ.get("KATA_CURRENT_TEST", "")


def ask(arguments: object, own_reply: dict[str, object]) -> str:
    coach().write(f"{current_test()}\n{json.dumps(arguments)}\n{json.dumps(own_reply)}\n")
    coach().flush()
    return coach().readline().strip()


def give(line: str, own_result: object) -> object:
    """Gives the coach's answer, in place of what the learner's function has returned or raised."""
    reply = json.loads(line, object_hook=lambda it: decoded(it) if is_number(it) else it)
    if "error" in reply:
        raise error_like(own_result, reply["error"]) from None
    return value_like(own_result, tuple(reply["tuple"]) if "tuple" in reply else reply["answer"])


def is_number(tagged: dict[str, object]) -> bool:
    return "integer" in tagged or "float" in tagged


def call(own: Function, bound: inspect.BoundArguments) -> object:
    arguments = encoded([*bound.args, *bound.kwargs.values()])
    THREAD.is_in_call = True
    try:
        answer = own(*bound.args, **bound.kwargs)
    except Exception as error:
        message = str(error) if isinstance(error, ValueError) else None
        line = ask(arguments, {"fault": f"raises {type(error).__name__}", "error": message})
        if not line:
            raise
        return give(line, error)
    finally:
        THREAD.is_in_call = False
    line = ask(arguments, {"answer": encoded(answer)})
    return give(line, answer) if line else answer


def wrap(own: Function) -> Function:
    signature = inspect.signature(own)

    @functools.wraps(own)
    def stand_in(*arguments: Any, **keywords: Any) -> object:
        # Only a test's own calls go to the coach, and not those of a recursive function to itself.
        if getattr(THREAD, "is_in_call", False):
            return own(*arguments, **keywords)
        return call(own, signature.bind(*arguments, **keywords))

    # A decorator may have added methods, such as `cache_clear`.
    for name in dir(own):
        if not name.startswith("_"):
            setattr(stand_in, name, getattr(own, name))
    return stand_in


def main(path: str, name: str) -> None:
    with open(path, "a", encoding="utf-8") as file:
        file.write(f"\n\n__import__('sys').path.append({str(Path(__file__).parent)!a})\n")
        file.write(f"{name} = __import__('kata_stand_in').wrap({name})\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
