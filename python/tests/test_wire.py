"""The client against a stand-in that answers wrongly."""

import asyncio
import threading
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import AsyncMock, Mock

import pytest

from cordon import CordonError, Gate, Unavailable

TOKEN = "made-up-" + "token"
CALL = {"action": "tool_call", "tool": "supplier"}
PERMIT = b'{"ticket": "t", "record": 1}'


def reply(body, status="200 OK", header="x: y"):
    return f"HTTP/1.1 {status}\r\n{header}\r\ncontent-length: {len(body)}\r\n\r\n".encode() + body


@pytest.fixture
def stand_in():
    """Sends its `reply` to every request, or with None says nothing."""
    over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            server.paths.append(self.path)
            if server.reply is None:
                over.wait()
            else:
                self.wfile.write(server.reply)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        over.set()
        server.shutdown()


WRONG = {
    "hung": None,
    "silent": b"",
    "not HTTP": f"Bearer {TOKEN}\r\n\r\n".encode(),
    "cut short": reply(PERMIT)[:-3],
    "not JSON": reply(b"<p>Hello</p>"),
    "not UTF-8": reply(b"\xff\xfe\xfd"),
    "a list": reply(b"[]"),
    "empty": reply(b"{}"),
    "a null ticket": reply(b'{"ticket": null, "record": 1}'),
    "another success": reply(PERMIT, "202 Accepted"),
    "a redirect": reply(PERMIT, "307 Temporary Redirect", "location: /elsewhere"),
    "badly packed": reply(PERMIT, header="content-encoding: gzip"),
}


@pytest.mark.parametrize("answer", WRONG.values(), ids=WRONG)
def test_a_wrong_answer_permits_nothing_and_shows_no_token(stand_in, answer):
    stand_in.reply = answer
    session, effect = Gate(stand_in.url, TOKEN, wait=30 if answer is not None else 0.2).attach("s"), AsyncMock()
    for attempt in (lambda: session.run(CALL, lambda _: effect()), lambda: asyncio.run(session.arun(CALL, effect))):
        with pytest.raises(Unavailable) as failed:
            attempt()
        assert TOKEN not in "".join(traceback.format_exception(failed.value))
    effect.assert_not_called()
    assert set(stand_in.paths) <= {"/v1/decide"}


def test_a_write_needs_the_empty_answer(stand_in):
    stand_in.reply = reply(b'{"status": "ok"}')
    with pytest.raises(Unavailable):
        Gate(stand_in.url, TOKEN).attach("s").write({"id": "reply"})


def test_it_reads_the_environment_and_ignores_proxies(service, stand_in, monkeypatch):
    stand_in.reply = b""
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, stand_in.url)
    monkeypatch.setenv("CORDON_URL", service.url + "/")
    monkeypatch.setenv("CORDON_TOKEN", service.token + "\r\n")
    session = Gate().session()
    assert session.run(CALL, Mock(return_value=1)) == asyncio.run(session.arun(CALL, AsyncMock(return_value=1))) == 1
    assert stand_in.paths == []


def test_no_repr_shows_the_token():
    gate = Gate("http://127.0.0.1:7420", TOKEN)
    assert TOKEN not in repr([gate, vars(gate), vars(gate.attach("s")), vars(gate._wire)])


@pytest.mark.parametrize(
    "url", ["", "unix:", "127.0.0.1:7420", "http://gate.example.com", "http://192.0.2.1", "https://127.0.0.1", TOKEN]
)
def test_an_address_that_is_not_on_this_machine_is_refused(url):
    with pytest.raises(CordonError, match="CORDON_URL") as refused:
        Gate(url, TOKEN)
    assert TOKEN not in str(refused.value)


@pytest.mark.parametrize("token", ["", f"{TOKEN}\nmore", f"{TOKEN}é"])
def test_a_token_that_is_no_header_is_refused_unseen(token):
    with pytest.raises(CordonError, match="CORDON_TOKEN") as refused:
        Gate("http://127.0.0.1:7420", token)
    assert TOKEN not in str(refused.value)
