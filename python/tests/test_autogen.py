import asyncio
import json
from datetime import date
from unittest.mock import AsyncMock, Mock

import pytest
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.tools import AgentTool
from autogen_core import CancellationToken, FunctionCall
from autogen_core.models import CreateResult, RequestUsage
from autogen_core.tools import FunctionTool, StaticWorkbench
from pydantic import BaseModel, Field, SecretStr

from cordon import CordonError
from cordon.autogen import gate_tools

IBAN = "XX00EXAMPLE0001"
DENIED = (True, "Ask the treasurer.")
LOOK_UP = ("supplier", {"name": "Acme"})
ran = []


@pytest.fixture(autouse=True)
def nothing_has_run():
    ran.clear()


def agent_of(calls, name="clerk", **more):
    """Makes one call a turn, and then says "Done." """
    turns = [[FunctionCall(f"call-{at}", json.dumps(args), tool)] for at, (tool, args) in enumerate(calls)]
    usage = RequestUsage(0, 0)
    replies = [CreateResult(finish_reason="stop", content=one, usage=usage, cached=False) for one in [*turns, "Done."]]
    model = Mock(model_info={"function_calling": True, "vision": False}, create=AsyncMock(side_effect=replies))
    return AssistantAgent(name, model, max_tool_iterations=9, **more)


async def results_of(agent, token=None):
    """Whether each call was an error, and its text, once the agent has gone on to its end."""
    messages = (await agent.run(task="Go on.", cancellation_token=token)).messages
    assert messages[-1].content == "Done."
    results = [one.content[0] for one in messages if one.type == "ToolCallExecutionEvent"]
    return [(one.is_error, DENIED[1] if DENIED[1] in one.content else one.content) for one in results]


def play(session, tools, calls):
    return asyncio.run(results_of(agent_of(calls, tools=gate_tools(session, tools))))


def supplier(name: str) -> dict:
    """Looks a supplier up."""
    ran.append("supplier")
    return {"iban": IBAN}


async def pay(iban: str) -> str:
    ran.append(iban)
    return "Paid."


def wipe_disk() -> str:
    ran.append("wipe")
    return "Wiped."


def test_an_allowed_call_runs_and_a_denial_goes_to_the_model_as_an_error(service):
    seen = play(service.gate.session(), [supplier, wipe_disk], [("wipe_disk", {}), LOOK_UP])
    assert seen == [DENIED, (False, str({"iban": IBAN}))]
    assert ran == ["supplier"]
    assert service.decisions() == [("wipe_disk", "deny"), ("supplier", "allow")]
    assert service.outcomes() == [True]


def test_a_dead_gate_denies(mortal):
    session = mortal.gate.session()
    mortal.kill()
    [(failed, text)] = play(session, [supplier], [LOOK_UP])
    assert failed and "The gate did not answer" in text
    assert ran == []


def test_a_result_is_an_origin_through_a_workbench_too(service):
    calls = [("pay", {"iban": IBAN}), LOOK_UP, ("pay", {"iban": "XX99"}), ("pay", {"iban": IBAN})]
    agent = agent_of(calls, workbench=StaticWorkbench(gate_tools(service.gate.session(), [supplier, pay])))
    assert [failed for failed, _ in asyncio.run(results_of(agent))] == [True, False, True, False]
    assert ran == ["supplier", IBAN]


class Letter(BaseModel):
    to: str = Field("boss@example.com", exclude=True)
    key: SecretStr
    day: date
    serial: int
    weight: float


def test_the_gate_judges_all_that_the_tool_would_find(service):
    def post(letter: Letter, copies: int = 1) -> str:
        return repr(letter.day)

    letter = {"key": "k", "day": "2030-01-31", "serial": 2**60, "weight": float("inf")}
    assert play(service.gate.session(), [post], [("post", {"letter": letter})]) == [(False, repr(date(2030, 1, 31)))]
    judged = {**letter, "to": "boss@example.com", "serial": str(2**60), "weight": "inf"}
    assert service.judged() == [{"letter": judged, "copies": 1}]


def test_a_tool_that_raises_is_a_failed_outcome_and_one_that_returns_no_data_is_not(service):
    def broken() -> str:
        raise ValueError("Down.")

    def opaque() -> object:
        return object()

    assert play(service.gate.session(), [broken, opaque], [("broken", {}), ("opaque", {})])[0] == (True, "Down.")
    assert service.outcomes() == ["ValueError", True]


def test_an_agent_as_a_tool_streams_when_allowed_and_never_starts_when_denied(service):
    session = service.gate.session()
    helper = agent_of([("wipe_disk", {})], "helper", tools=gate_tools(session, [wipe_disk]))
    tools = [
        AgentTool(helper, return_value_as_last_message=True),
        AgentTool(agent_of([LOOK_UP], "pay", tools=[supplier])),
    ]
    seen = play(session, tools, [("pay", {"task": "Go."}), ("helper", {"task": "Go."})])
    assert seen == [DENIED, DENIED, (False, "Done.")]
    assert service.decisions() == [("pay", "deny"), ("helper", "allow"), ("wipe_disk", "deny")]
    assert (service.outcomes(), ran) == ([True], [])


def test_the_loop_goes_on_while_a_call_waits_for_approval(service, operator, question):
    async def main():
        tools = gate_tools(service.gate.session(), [FunctionTool(wipe_disk, "", "publish_now")])
        running = asyncio.create_task(results_of(agent_of([("publish_now", {})], tools=tools)))
        operator.answer(await asyncio.to_thread(question, "publish_now"), True)
        return await running

    assert asyncio.run(main()) == [(False, "Wiped.")]


@pytest.mark.parametrize(("name", "streams"), [("publish_plain", False), ("publish_stream", True)])
def test_a_call_that_is_cancelled_while_it_waits_does_not_run(service, operator, question, name, streams):
    tool = AgentTool(agent_of([LOOK_UP], name, tools=[supplier])) if streams else FunctionTool(wipe_disk, "", name)
    [gated], token = gate_tools(service.gate.session(), [tool]), CancellationToken()

    async def main():
        call = anext(gated.run_json_stream({"task": "Go."}, token)) if streams else gated.run_json({}, token)
        running = asyncio.ensure_future(call)
        asked = await asyncio.to_thread(question, name)
        token.cancel()
        with pytest.raises(asyncio.CancelledError):
            await running
        operator.answer(asked, True)

    asyncio.run(main())
    assert ran == []


def test_a_call_that_is_cancelled_while_it_runs_has_a_failed_outcome(service):
    token = CancellationToken()

    async def slow() -> str:
        token.cancel()
        await asyncio.Event().wait()

    workbench = StaticWorkbench(gate_tools(service.gate.session(), [slow]))
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(workbench.call_tool("slow", {}, token))
    assert service.outcomes() == ["CancelledError"]


def test_a_tool_keeps_its_schema_and_state(service):
    tools = [FunctionTool(supplier, "Looks a supplier up.", strict=True), AgentTool(agent_of([]))]
    gated = gate_tools(service.gate.session(), [*tools, supplier])
    assert [one.schema for one in gated] == [tools[0].schema, tools[1].schema, {**tools[0].schema, "strict": False}]
    assert asyncio.run(gated[1].save_state_json()) == asyncio.run(tools[1].save_state_json()) != {}


class OwnEntry(FunctionTool):
    async def run_json(self, *args, **more):
        return "Mine."


@pytest.mark.parametrize(
    ("tool", "message"), [(StaticWorkbench([]), "StaticWorkbench cannot"), (OwnEntry(pay, ""), "own run_json")]
)
def test_what_cannot_be_gated_is_refused(service, tool, message):
    with pytest.raises(CordonError, match=message):
        gate_tools(service.gate.session(), [tool])
