"""The gate in front of AutoGen's tools."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from contextlib import aclosing
from typing import Any

from autogen_core import CancellationToken
from autogen_core.tools import BaseStreamTool, BaseTool, FunctionTool, StreamTool, ToolSchema
from pydantic import BaseModel

from ._client import Session
from ._errors import CordonError
from ._permit import Permit
from ._tools import must_be_session, origin_in, question_for

__all__ = ["gate_tools"]


def gate_tools(session: Session, tools: Iterable[BaseTool[Any, Any] | Callable[..., Any]]) -> list[Any]:
    """Gives back the same tools, with each call judged as a `tool_call`. A function becomes a `FunctionTool` first.

    A denial is raised, so AutoGen gives it to the model as the tool's error. Each item of the list is a `BaseTool`;
    it is typed loosely so that it fits both an agent's `tools` and a workbench's.
    """
    must_be_session(session)
    return [_gated(session, tool) for tool in tools]


def _gated(session: Session, tool: object) -> "_GatedTool":
    if not isinstance(tool, BaseTool):
        if not callable(tool):
            raise CordonError(f"gate_tools: a {type(tool).__name__} cannot be gated. Give tools or functions.")
        tool = FunctionTool(tool, description=tool.__doc__ or "")
    streams = isinstance(tool, StreamTool)
    for method in ["run_json", "run_json_stream"] if streams else ["run_json"]:
        if getattr(type(tool), method) is not getattr(BaseStreamTool, method):
            raise CordonError(f'gate_tools: "{tool.name}" cannot be gated, since its own {method} would be skipped.')
    return _GatedStreamTool(session, tool) if streams else _GatedTool(session, tool)


class _GatedTool(BaseTool[BaseModel, Any]):
    """`run_json` comes to `run`, with arguments that have been through the tool's schema."""

    def __init__(self, session: Session, tool: BaseTool[Any, Any]) -> None:
        super().__init__(tool.args_type(), tool.return_type(), tool.name, tool.description)
        self._session = session
        self._tool = tool

    async def run(self, args: BaseModel, cancellation_token: CancellationToken) -> Any:
        permit = await self._ask(args, cancellation_token)
        async with permit:
            _stop_if_cancelled(cancellation_token)
            result = await self._tool.run(args, cancellation_token)
            permit.result = self._origin_in(result)
        return result

    @property
    def schema(self) -> ToolSchema:
        return self._tool.schema

    def state_type(self) -> type[BaseModel] | None:
        return self._tool.state_type()

    def return_value_as_string(self, value: Any) -> str:
        return self._tool.return_value_as_string(value)

    async def save_state_json(self) -> Mapping[str, Any]:
        return await self._tool.save_state_json()

    async def load_state_json(self, state: Mapping[str, Any]) -> None:
        await self._tool.load_state_json(state)

    async def _ask(self, args: BaseModel, token: CancellationToken) -> Permit:
        asking = asyncio.ensure_future(Permit.aask(self._session._wire, question_for(self._session, self.name, args)))
        token.link_future(asking)
        return await asking

    def _origin_in(self, result: object) -> object:
        """A tool that words its own result, as an agent does, may keep much of it from the model."""
        if type(self._tool).return_value_as_string is BaseTool.return_value_as_string:
            return origin_in(result)
        return self.return_value_as_string(result)


class _GatedStreamTool(_GatedTool, BaseStreamTool[BaseModel, Any, Any]):
    _tool: BaseStreamTool[Any, Any, Any]

    async def run_stream(self, args: BaseModel, cancellation_token: CancellationToken) -> AsyncGenerator[Any, None]:
        """The last part is the result, and the effect lasts until then."""
        permit = await self._ask(args, cancellation_token)
        async with permit:
            _stop_if_cancelled(cancellation_token)
            part = None
            async with aclosing(self._tool.run_stream(args, cancellation_token)) as parts:
                async for part in parts:
                    yield part
            permit.result = self._origin_in(part)


def _stop_if_cancelled(token: CancellationToken) -> None:
    if token.is_cancelled():
        raise asyncio.CancelledError
