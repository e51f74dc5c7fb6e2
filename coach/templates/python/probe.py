"""Joins the function in practice.py to the coach: an input a line in, an answer a line out.

You need not read or edit this. signature.json says how each value lies in cells.
"""

import csv
import importlib
import json
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from enum import Enum
from pathlib import Path
from typing import Any, TextIO

SUPPORT = Path(__file__).resolve().parent
FOLDER = SUPPORT.parent
# Opens a line that holds no answer, but says what happened in place of one.
FAULT = "\0"
# Opens the cell of an error. A space and the message follow.
ERROR = "error:"
TYPES: dict[str, tuple[type, ...]] = {
    "bool": (bool,),
    "int": (int,),
    "float": (float, int),
    "str": (str,),
}

Shape = dict[str, Any]


class NoAnswer(Exception):
    """The function has returned something that the answer's cell cannot hold."""


def parse(text: str, type_name: str) -> object:
    return text == "true" if type_name == "bool" else TYPES[type_name][0](text)


def read(cells: Iterator[str], shape: Shape) -> object:
    if shape["shape"] == "array":
        return [parse(next(cells), shape["type"]) for _ in range(shape["length"])]
    if shape["shape"] == "list":
        return [parse(word, shape["type"]) for word in next(cells).split()]
    if shape["shape"] == "optional":
        cell = next(cells)
        return read(iter([cell]), shape["of"]) if cell else None
    return parse(next(cells), shape["type"])


def unescaped(text: str) -> str:
    return "\\".join(piece.replace(r"\n", "\n") for piece in text.split(r"\\"))


def escaped(text: str) -> str:
    return text.replace("\\", r"\\").replace("\n", r"\n")


def written(value: object, type_name: str) -> str:
    if not isinstance(value, TYPES[type_name]):
        raise NoAnswer(f"returns {value!r}, which is no {type_name}")
    if isinstance(value, bool):
        return str(value).lower()
    # An enum may be a str or an int, and yet print as its name.
    return str(value.value if isinstance(value, Enum) else value)


def as_texts(answer: object, shape: Shape) -> list[str]:
    """The text of each of the answer's cells."""
    if shape["shape"] == "value":
        return [written(answer, shape["type"])]
    if shape["shape"] == "list":
        return [as_words(answer, shape["type"])]
    if shape["shape"] == "tuple":
        return as_parts(answer, shape["parts"])
    if shape["shape"] == "optional" and answer is None:
        return [""] * width(shape)
    texts = as_texts(answer, shape["of"])
    if shape["shape"] == "optional" and not any(texts):
        raise NoAnswer(f"returns {answer!r}, which would read as None")
    if shape["shape"] == "fallible" and texts[0].startswith(ERROR):
        raise NoAnswer(f"returns {answer!r}; for an error, raise ValueError")
    return texts


def as_words(answer: object, type_name: str) -> str:
    if not isinstance(answer, (list, tuple)):
        raise NoAnswer(f"returns {answer!r}, which is no list")
    words = [written(item, type_name) for item in answer]
    if any(word.split() != [word] for word in words):
        raise NoAnswer(f"returns {answer!r}, but an item cannot be empty or hold a space")
    return " ".join(words)


def as_parts(answer: object, parts: list[Shape]) -> list[str]:
    if not isinstance(answer, (list, tuple)) or len(answer) != len(parts):
        raise NoAnswer(f"returns {answer!r}, which is no tuple of {len(parts)}")
    return [as_texts(value, part)[0] for value, part in zip(answer, parts)]


def width(shape: Shape) -> int:
    if "of" in shape:
        return width(shape["of"])
    return len(shape["parts"]) if "parts" in shape else 1


def quoted(text: str) -> str:
    if any(sign in text for sign in "\r\n" + FAULT):
        raise NoAnswer(f"returns {text!r}, but a cell cannot hold a line break or NUL")
    is_plain = text == text.strip() and text[:1] not in ("", "#") and not set(text) & set(',"')
    return text if is_plain else '"' + text.replace('"', '""') + '"'


def where(error: BaseException) -> str:
    """The innermost line of the learner's own files that an error came through."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if FOLDER in path.parents and SUPPORT not in path.parents:
            return f" at {path.relative_to(FOLDER).as_posix()}:{frame.lineno}"
    return ""


def described(error: BaseException) -> str:
    message = f": {error}" if str(error) else ""
    return f"raises {type(error).__name__}{where(error)}{message}"


def answer_line(
    function: Callable[..., object], arguments: list[object], signature: dict[str, Any]
) -> str:
    shape = signature["answer"]
    try:
        answer = function(*arguments)
    except ValueError as error:
        if shape["shape"] != "fallible":
            raise
        texts, padding = [f"{ERROR} {error}"], "," * (width(shape) - 1)
    else:
        texts, padding = as_texts(answer, shape), ""
    cells = [quoted(escaped(text) if signature["escapes"] else text) for text in texts]
    return ",".join(cells) + padding


def reply(function: Callable[..., object], line: str, signature: dict[str, Any]) -> str:
    texts = next(csv.reader([line]))
    cells = iter([unescaped(text) for text in texts] if signature["escapes"] else texts)
    arguments = [read(cells, shape) for shape in signature["parameters"]]
    try:
        return answer_line(function, arguments, signature)
    except NoAnswer as error:
        fault = str(error)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - whatever it is, it is the reply
        fault = described(error)
    return FAULT + " ".join(fault.splitlines())


def load(name: str) -> Callable[..., object]:
    """The learner's function, from the files as they are now."""
    sys.path[0] = str(FOLDER)
    # Python's cache goes by a file's time in seconds and its size, so it can miss a quick edit.
    sys.dont_write_bytecode = True
    sys.pycache_prefix = str(SUPPORT / "no-cache")
    try:
        function = getattr(importlib.import_module("practice"), name, None)
    except SyntaxError as error:
        report = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(report.replace(f"{FOLDER}{os.sep}", ""))
    except (Exception, SystemExit) as error:  # noqa: BLE001 - whatever it is, it is the cause
        sys.exit(f"While it is imported, practice.py {described(error)}")
    if not callable(function):
        sys.exit(f"practice.py has no function `{name}`; give yours that name")
    return function  # type: ignore[no-any-return, unused-ignore]


def take_stdout() -> TextIO:
    """A stream for the answers. Whatever else is printed goes to stderr from now on."""
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
    os.dup2(2, 1)
    sys.stdout = sys.stderr = open(  # noqa: SIM115 - it is in use until the program ends
        2, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False
    )
    return answers


def main() -> None:
    signature = json.loads((SUPPORT / "signature.json").read_text(encoding="utf-8"))
    lines = sys.stdin.buffer.read().decode().split("\n")[:-1]
    with take_stdout() as answers:
        function = load(signature["function"])
        answers.writelines(reply(function, line, signature) + "\n" for line in lines)


if __name__ == "__main__":
    main()
