import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from unittest.mock import AsyncMock, Mock

import pytest

from cordon import CordonError, Denied, Gate, Unavailable

IBAN = "XX00EXAMPLE0001"


def call(tool, **args):
    return {"action": "tool_call", "tool": tool, "args": args}


@pytest.fixture(params=["run", "arun"])
def run(request):
    if request.param == "run":
        return lambda session, asked, effect: session.run(asked, effect)
    return lambda session, asked, effect: asyncio.run(session.arun(asked, AsyncMock(side_effect=effect)))


def test_an_allowed_effect_runs_and_a_denied_one_does_not(service, run):
    session, wipe = service.gate.session(), Mock()
    assert run(session, call("supplier"), lambda given: given) is session
    with pytest.raises(Denied, match="Ask the treasurer") as denied:
        run(session, call("wipe_disk"), wipe)
    assert (denied.value.code, denied.value.rule) == ("denied", "never")
    wipe.assert_not_called()
    assert service.decisions() == [("supplier", "allow"), ("wipe_disk", "deny")]
    assert service.outcomes() == [True]


def test_a_result_is_an_origin_in_its_session_and_those_that_continue_it(service, run):
    session = service.gate.session()
    run(session, call("supplier"), lambda _: {"iban": IBAN})
    sessions = [session, service.gate.session(continues=session), service.gate.session()]
    assert [one.check(call("pay", iban=IBAN)).decision for one in sessions] == ["allow", "allow", "deny"]


@pytest.mark.parametrize("extra", ["x" * 20_000_000, b"bytes", float("nan")], ids=["large", "bytes", "nan"])
def test_a_result_that_cannot_be_sent_has_an_outcome_and_is_no_origin(service, run, extra):
    session, result = service.gate.session(), {"iban": IBAN, "extra": extra}
    assert run(session, call("supplier"), lambda _: result) is result
    assert service.outcomes() == [True]
    assert session.check(call("pay", iban=IBAN)).decision == "deny"


def test_an_effect_that_raises_is_a_failed_outcome(service, run):
    with pytest.raises(KeyError):
        run(service.gate.session(), call("supplier"), Mock(side_effect=KeyError("private")))
    assert service.outcomes() == ["KeyError"]


@pytest.mark.parametrize(
    ("value", "code"), [(object(), "input"), (float("inf"), "input"), (2**60, "input")], ids=["object", "inf", "huge"]
)
def test_a_request_that_cannot_be_judged_does_not_run(service, run, value, code):
    effect = Mock()
    with pytest.raises(CordonError) as refused:
        run(service.gate.session(), call("supplier", value=value), effect)
    assert refused.value.code == code
    effect.assert_not_called()


def test_run_refuses_an_async_effect(service):
    async def effect(_):
        pass

    with pytest.raises(CordonError, match="Use arun"):
        service.gate.session().run(call("supplier"), effect)
    assert service.decisions() == []


def test_a_gate_that_dies_loses_the_outcome_and_then_permits_nothing(mortal, run):
    session, effect = mortal.gate.session(), Mock()
    with pytest.raises(CordonError, match="The call ran") as lost:
        run(session, call("supplier"), lambda _: mortal.kill())
    assert lost.value.code == "evidence"
    with pytest.raises(Unavailable):
        run(session, call("supplier"), effect)
    effect.assert_not_called()


def test_a_cut_ledger_permits_nothing(mortal):
    session, effect = mortal.gate.session(), Mock()
    session.run(call("supplier"), lambda _: None)
    mortal.ledger.write_text("")
    with pytest.raises(CordonError) as refused:
        session.run(call("supplier"), effect)
    assert refused.value.code == "evidence"
    effect.assert_not_called()


def test_an_operator_answers_a_request_that_waits(service, operator, question):
    with ThreadPoolExecutor() as pool:
        running = pool.submit(service.gate.session().run, call("publish"), lambda _: "Published.")
        operator.answer(question("publish"), True)
        assert running.result() == "Published."


def test_an_operator_approves_ahead_and_revokes(service, operator):
    session = service.gate.session(run="spring")
    operator.approve(call("publish", page=1), agent="clerk")
    assert session.run(call("publish", page=1), lambda _: "Published.") == "Published."
    assert operator.revoke(run="spring") == []
    assert session.check(call("supplier")).decision == "deny"
    assert operator.head() != ""


def test_an_agent_cannot_act_as_an_operator(service):
    with pytest.raises(CordonError) as refused:
        service.gate.approve(call("publish"))
    assert refused.value.code == "credential"


def test_a_session_that_an_operator_opened_holds_to_its_audience(service, operator):
    operator.tell({"kind": "space", "space": "family", "members": ["mira", "dev"]})
    operator.tell({"kind": "space", "space": "work", "members": ["mira", "tomas"]})
    operator.label({"id": "clinic", "space": "family", "author": "mira"})
    operator.label({"id": "rota", "space": "work", "author": "tomas"})
    session = service.gate.attach(operator.session(agent="clerk", space="work", requester="tomas").id)
    rota = {"id": "rota", "text": "Tuesday is free."}
    assert session.admit([{"id": "clinic", "text": "Tuesday, at two."}, rota]) == [rota]
    session.write({"id": "reply", "text": "Noted."})
    with pytest.raises(Denied):
        session.write({"id": "aside", "text": "Tuesday is free.", "space": "family"})
    assert not session.stale()
    operator.tell({"kind": "join", "space": "work", "person": "noor"})
    assert session.stale()


def test_work_goes_to_another_agent_under_a_grant(service):
    clerk, scout = service.gate.session(), Gate(service.url, service.credential("--agent", "scout"))

    def may(session):
        return [session.check(call(tool)).decision for tool in ("search", "fetch")]

    expires = datetime.now(timezone.utc) + timedelta(minutes=5)
    message = clerk.send({"to": "scout", "task": "Look.", "data": {"price": 1.5, "note": None}, "expires": expires})
    assert may(scout.receive(message)) == ["allow", "deny"]
    invocation = {"action": "agent_invoke", "target": "scout"}
    assert clerk.run(invocation, lambda invoked: may(scout.attach(invoked.id))) == ["allow", "deny"]


@pytest.mark.parametrize("id", [None, "", "made-up"])
def test_a_session_that_does_not_exist_permits_nothing(service, id):
    with pytest.raises(CordonError, match="session"):
        service.gate.attach(id).run(call("supplier"), Mock())
    assert service.decisions() == []
