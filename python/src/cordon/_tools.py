"""What the wrappers share. Both frameworks bring pydantic, which makes a tool's arguments richer than JSON."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from decimal import Decimal

from pydantic import BaseModel, RootModel, SecretStr
from pydantic_core import to_jsonable_python

from ._client import Session
from ._errors import CordonError
from ._wire import Fields

LARGEST_EXACT = 2**53 - 1


def must_be_session(session: object) -> None:
    if not isinstance(session, Session):
        raise CordonError("gate_tools takes a session first, such as Gate().session(), and then the tools.")


def question_for(session: Session, tool: str, args: object) -> Fields:
    try:
        return session._question({"action": "tool_call", "tool": tool, "args": _plain(args)})
    except (TypeError, ValueError, RecursionError):
        raise CordonError(
            "The arguments cannot be put to the gate as JSON, so the call did not run.", "input"
        ) from None


def origin_in(result: object) -> object:
    """None for a result that is not data."""
    try:
        return _plain(result)
    except (TypeError, ValueError, RecursionError):
        return None


def _plain(value: object) -> object:
    """What the tool will find in a value. Pydantic's own dump can rename, mask or leave out a field."""
    if isinstance(value, RootModel):
        return _plain(value.root)
    if isinstance(value, BaseModel):
        return _plain(dict(value))
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {_plain(key): _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_plain(inner) for inner in value]
    if isinstance(value, SecretStr):
        return value.get_secret_value()
    if isinstance(value, int | float | Decimal):
        return _number(value)
    # Pydantic would use up an iterator.
    if hasattr(value, "__next__"):
        raise TypeError
    return to_jsonable_python(value)


def _number(value: float | Decimal) -> object:
    """One that the gate would round goes as text, which meets no allow rule's bound and escapes no deny rule's."""
    if not Decimal(value).is_finite() or not -LARGEST_EXACT <= value <= LARGEST_EXACT:
        return str(value)
    if isinstance(value, Decimal):
        return float(value) if Decimal(repr(float(value))) == value else str(value)
    return value
