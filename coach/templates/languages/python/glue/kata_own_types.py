"""Puts the stand-in's answers in the learner's own types.

Otherwise a test that merely uses such a type, as in `print(item.quality)`, would fail on every
answer that the stand-in has changed, and so would seem to catch each wrong solution.
"""

import sys
from enum import Enum
from typing import Any


def value_like(own: Any, value: Any) -> object:
    """`value`, in the type of `own`, which the learner's function has returned in its place."""
    if isinstance(own, Enum):
        return next((member for member in type(own) if member.value == value), value)
    if not (own and isinstance(own, (list, tuple)) and isinstance(value, (list, tuple))):
        return value
    items = [value_like(own[min(index, len(own) - 1)], item) for index, item in enumerate(value)]
    if hasattr(own, "_make") and len(own) == len(items):
        return own._make(items)
    return tuple(items) if isinstance(own, tuple) else items


def error_like(own: object, message: str) -> ValueError:
    """An error with this message, in the class of `own` if that is an error of the learner's.

    If it is not, we cannot know which of their classes a test expects, so the error has them all.
    """
    is_own_class = is_own_error_class(type(own))
    classes: list[Any] = [type(own)] if is_own_class else own_error_classes() or [ValueError]
    kind = classes[0]
    if len(classes) > 1 or kind.__str__ is not ValueError.__str__:
        kind = type(kind.__name__, tuple(classes), {"__str__": lambda _: message})
    # The class's own `__init__` may take other arguments than a message, so it is not called.
    error: ValueError = kind.__new__(kind, message)
    if is_own_class:
        vars(error).update(vars(own))
    return error


def is_own_error_class(item: object) -> bool:
    return isinstance(item, type) and issubclass(item, ValueError) and item is not ValueError


def own_error_classes() -> list[type]:
    """Those that practice.py has or imports, with each subclass before its base."""
    classes = {item for item in vars(sys.modules["practice"]).values() if is_own_error_class(item)}
    return sorted(classes, key=lambda kind: (-len(kind.__mro__), kind.__name__))
