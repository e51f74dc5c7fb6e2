"""Puts the stand-in's answers in the learner's own types.

Otherwise a test that merely uses such a type, as in `print(item.quality)`, would fail on every
answer that the stand-in has changed, and so would seem to catch each wrong solution.
"""

import functools
import sys
from enum import Enum
from typing import Any, cast


def value_like(own: Any, value: Any) -> object:
    """`value`, in the type of `own`, which the learner's function has returned in its place."""
    if isinstance(own, Enum) and type(own.value) is type(value):
        return member_of(type(own), value)
    if not (own and isinstance(own, (list, tuple)) and isinstance(value, (list, tuple))):
        return value
    items = [value_like(own[min(index, len(own) - 1)], item) for index, item in enumerate(value)]
    if hasattr(own, "_make") and len(own) == len(items):
        return own._make(items)
    return tuple(items) if isinstance(own, tuple) else items


def member_of(enum: Any, value: Any) -> object:
    """The member with this value. An enum that is still growing may need a new one."""
    for member in enum:
        if member.value == value:
            return member
    is_mixed_in = issubclass(enum, type(value))
    new: Any = type(value).__new__(enum, value) if is_mixed_in else object.__new__(enum)
    new._name_ = str(value)
    new._value_ = value
    return new


def error_like(own: object, message: str) -> ValueError:
    """An error with this message, in place of what the learner's function has raised or returned."""
    kind: Any = type(own) if is_own_error_class(type(own)) else any_own_error_class()
    if kind is ValueError:
        return ValueError(message)
    # The class's own `__init__` may take other arguments than a message, so it is not called.
    error = kind.__new__(kind, message)
    if isinstance(own, kind):
        for name, value in vars(own).items():
            setattr(error, name, message if value == str(own) else value)
    error.message_of_coach = message
    show_message_of_coach(kind)
    return cast(ValueError, error)


@functools.cache
def show_message_of_coach(kind: Any) -> None:
    """Makes `str(error)` give the coach's message, though the class may have its own `__str__`."""
    own_str = kind.__str__
    kind.__str__ = lambda error: vars(error).get("message_of_coach") or own_str(error)


def is_own_error_class(item: object) -> bool:
    is_error_class = isinstance(item, type) and issubclass(item, ValueError)
    return is_error_class and item.__module__ != "builtins"


def any_own_error_class() -> type[Any]:
    """The class for an error that the learner's function does not raise yet.

    We cannot know which class of practice.py a test expects, so this inherits from all of them.
    """
    classes = {item for item in vars(sys.modules["practice"]).values() if is_own_error_class(item)}
    if len(classes) <= 1:
        return next(iter(classes), ValueError)
    subclasses_first = sorted(classes, key=lambda kind: -len(kind.__mro__))
    return type("Error", tuple(subclasses_first), {})
