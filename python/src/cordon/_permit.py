"""A request that the gate has allowed, until its outcome is recorded."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ._errors import CordonError
from ._wire import Fields, Wire

UNRECORDED = "The call ran, but the gate could not record its outcome. Do not repeat it."


class Permit:
    """Run the effect inside `with` or `async with`, and set `result`, or `error` if it failed without raising."""

    def __init__(self, wire: Wire, answer: Fields) -> None:
        self._wire = wire
        self._ticket: str = answer["ticket"]
        self.invoked: str | None = answer.get("session")
        self.result: Any = None
        self.error: str | None = None

    @classmethod
    def ask(cls, wire: Wire, question: Fields) -> "Permit":
        return cls(wire, wire.post("decide", question, ticket=str, record=int))

    @classmethod
    async def aask(cls, wire: Wire, question: Fields) -> "Permit":
        return cls(wire, await wire.apost("decide", question, ticket=str, record=int))

    def __enter__(self) -> None:
        pass

    async def __aenter__(self) -> None:
        pass

    def __exit__(self, _kind: object, raised: BaseException | None, _trace: object) -> None:
        for report in self._reports(raised):
            with suppress(CordonError):
                self._wire.post("outcome", report)
                return
        _unrecorded(raised)

    async def __aexit__(self, _kind: object, raised: BaseException | None, _trace: object) -> None:
        for report in self._reports(raised):
            with suppress(CordonError):
                await self._wire.apost("outcome", report)
                return
        _unrecorded(raised)

    def _reports(self, raised: BaseException | None) -> Iterator[Fields]:
        """A result that is too large, or is not JSON, is left out of a second try. It is then no origin."""
        error = self.error if raised is None else type(raised).__name__
        report = {"ticket": self._ticket, "ok": error is None, "error": error}
        if error is None and self.result is not None:
            yield {**report, "result": self.result}
        yield report


def _unrecorded(raised: BaseException | None) -> None:
    # A cancellation or an interrupt must go on its way.
    if raised is None or isinstance(raised, Exception):
        raise CordonError(UNRECORDED, "evidence")
