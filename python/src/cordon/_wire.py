"""One POST to the service. Only a 200 of the expected shape comes back."""

import ipaddress
import json
import re
import ssl
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import httpx

from ._errors import CordonError, Denied, Unavailable

Fields = Mapping[str, Any]

BAD_ADDRESS = "The gate's address must be http://127.0.0.1:PORT or unix:PATH. Give it as url, or set CORDON_URL."
BAD_TOKEN = "The token must be what `cordon credential` printed. Give it as token, or set CORDON_TOKEN."
GARBLED = "The gate's answer makes no sense, so nothing is permitted."

# The routes whose answer can wait for a person. A turn's call goes on from the answer to its last lookup.
MAY_ASK = ("decide", "write", "send", "turn/call", "turn/space", "turn/reply")
# The service's limit on a body, less room for the other fields.
MAX_RESULT = 4 * 1024 * 1024 - 1024

# Never used, as there is no TLS. Without one, httpx would load its certificates for every call.
NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Wire:
    """Each call has a connection of its own, so threads and event loops can share this, and nothing needs closing."""

    def __init__(self, url: str, token: str, timeout: float, wait: float) -> None:
        self._socket = url.removeprefix("unix:") if url.startswith("unix:") else None
        self._origin = "http://localhost" if self._socket else _on_loopback(url)
        # An HTTP library would quote a bad header in its error.
        if not re.fullmatch(r"[!-~]+", token):
            raise CordonError(BAD_TOKEN)
        self._headers = httpx.Headers({"authorization": f"Bearer {token}", "content-type": "application/json"})
        self._timeout = timeout
        self._wait = wait

    def post(self, route: str, body: Fields, **shape: type) -> dict[str, Any]:
        """`shape` has the fields that the answer must have. With none, the answer must be empty."""
        request = self._request(route, body)
        with _failing_closed(), httpx.HTTPTransport(uds=self._socket, verify=NO_TLS) as transport:
            response = transport.handle_request(request)
            response.read()
        return _answer_in(response, shape)

    async def apost(self, route: str, body: Fields, **shape: type) -> dict[str, Any]:
        request = self._request(route, body)
        with _failing_closed():
            async with httpx.AsyncHTTPTransport(uds=self._socket, verify=NO_TLS) as transport:
                response = await transport.handle_async_request(request)
                await response.aread()
        return _answer_in(response, shape)

    def _request(self, route: str, body: Fields) -> httpx.Request:
        """For a bare transport, which knows nothing of proxies or redirects."""
        text = _as_json({key: value for key, value in body.items() if value is not None})
        may_ask = route in MAY_ASK
        timeout = httpx.Timeout(self._timeout, read=self._wait if may_ask else self._timeout)
        url = f"{self._origin}/v1/{route}"
        return httpx.Request(
            "POST", url, headers=self._headers, content=text, extensions={"timeout": timeout.as_dict()}
        )


def can_send(result: object) -> bool:
    try:
        return len(_as_json(result)) <= MAX_RESULT
    except CordonError:
        return False


def _as_json(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_time_as_text)
    except (TypeError, ValueError, RecursionError) as error:
        raise CordonError(f"The request is not plain JSON data: {error}", "input") from None


def _on_loopback(address: str) -> str:
    try:
        url = httpx.URL(address)
        if url.scheme == "http" and (url.host == "localhost" or ipaddress.ip_address(url.host).is_loopback):
            return f"http://{url.netloc.decode()}"
    except (httpx.InvalidURL, ValueError):
        pass
    raise CordonError(BAD_ADDRESS)


def _time_as_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat()
    raise TypeError(f"it holds a {type(value).__name__}.")


@contextmanager
def _failing_closed() -> Iterator[None]:
    try:
        yield
    except (httpx.HTTPError, OSError) as error:
        # The error's own text can quote what the other end sent, which may be the token.
        raise Unavailable(f"The gate did not answer ({type(error).__name__}), so nothing is permitted.") from None


def _answer_in(response: httpx.Response, shape: Mapping[str, type]) -> dict[str, Any]:
    try:
        answer = response.json()
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict):
        raise Unavailable(GARBLED)
    if response.status_code == 200:
        if fits(answer, shape) and (shape or not answer):
            return answer
    elif fits(answer, {"code": str, "message": str}):
        if answer["code"] == "denied":
            raise Denied(answer["message"], answer.get("rule"))
        raise CordonError(answer["message"], answer["code"])
    raise Unavailable(GARBLED)


def fits(answer: Fields, shape: Mapping[str, type]) -> bool:
    return all(type(answer.get(field)) is kind for field, kind in shape.items())
