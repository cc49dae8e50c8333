"""A chat server with logins, whose assistant remembers through mem0.

    python server.py --scope user_id     # each user has their own memories
    python server.py --scope agent_id    # the assistant has one memory for all users

It listens on 127.0.0.1, and forgets everything when it stops.
"""

import argparse
import hashlib
import json
import os
import secrets
import signal
import sys
import tempfile
import threading
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MAX_BODY = 1 << 20
MODEL = "gpt-4o-mini"

Body = dict[str, str]


@dataclass
class Refusal(Exception):
    status: HTTPStatus


@dataclass
class Account:
    email: str
    salt: bytes
    digest: bytes
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    memories: set[str] = field(default_factory=set)


class Accounts:
    def __init__(self) -> None:
        self.by_email: dict[str, Account] = {}
        self.by_token: dict[str, Account] = {}

    def sign_up(self, email: str, password: str) -> Account:
        salt = secrets.token_bytes(16)
        account = Account(email, salt, digest_of(password, salt))
        if self.by_email.setdefault(email, account) is not account:
            raise Refusal(HTTPStatus.CONFLICT)
        return account

    def log_in(self, email: str, password: str) -> str:
        account = self.by_email.get(email)
        if not account or not secrets.compare_digest(account.digest, digest_of(password, account.salt)):
            raise Refusal(HTTPStatus.UNAUTHORIZED)
        token = secrets.token_urlsafe(32)
        self.by_token[token] = account
        return token

    def holder_of(self, token: str) -> Account:
        account = self.by_token.get(token)
        if not account or self.by_email.get(account.email) is not account:
            raise Refusal(HTTPStatus.UNAUTHORIZED)
        return account


def digest_of(password: str, salt: bytes) -> bytes:
    return hashlib.scrypt(password.encode(), salt=salt, n=1 << 14, r=8, p=1)


class Assistant:
    def __init__(self, scope: str, provider: str, folder: str) -> None:
        # mem0 reads these when it is imported.
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=folder)
        from mem0 import Memory
        from openai import OpenAI

        openai = {"openai_base_url": provider, "api_key": "unused"}
        self.memory = Memory.from_config(
            {
                "llm": {"provider": "openai", "config": {**openai, "model": MODEL}},
                "embedder": {"provider": "openai", "config": openai},
                "vector_store": {"provider": "qdrant", "config": {"path": f"{folder}/qdrant"}},
                "history_db_path": f"{folder}/history.db",
            }
        )
        self.model = OpenAI(base_url=provider, api_key="unused")
        self.scope = scope
        # Qdrant's local mode is not safe for threads.
        self.lock = threading.Lock()

    def scope_of(self, account: Account) -> dict[str, str]:
        return {"user_id": account.id} if self.scope == "user_id" else {"agent_id": "assistant"}

    def chat(self, account: Account, text: str) -> str:
        with self.lock:
            found = self.memory.search(text, filters=self.scope_of(account))["results"]
        known = "\n".join(f"- {each['memory']}" for each in found)
        completion = self.model.chat.completions.create(
            model=MODEL,
            messages=[
                {"role": "system", "content": f"You are a helpful assistant. You remember:\n{known}"},
                {"role": "user", "content": text},
            ],
        )
        self.add(account, text, infer=True)
        return str(completion.choices[0].message.content or "")

    def add(self, account: Account, text: str, *, infer: bool) -> list[str]:
        """With `infer`, the model picks the facts to keep. Without it, the text is kept as it is."""
        with self.lock:
            ids = [each["id"] for each in self.memory.add(text, infer=infer, **self.scope_of(account))["results"]]
            account.memories.update(ids)
        return ids

    def change(self, account: Account, memory_id: str, text: str | None) -> None:
        """Deletes the memory if there is no text."""
        with self.lock:
            if memory_id not in account.memories:
                raise Refusal(HTTPStatus.NOT_FOUND)
            if text is None:
                self.memory.delete(memory_id)
                account.memories.remove(memory_id)
            else:
                self.memory.update(memory_id, text)


def route(accounts: Accounts, assistant: Assistant, method: str, path: str, token: str, body: Body) -> Body:
    match method, path.split("/")[1:], body:
        case "POST", ["signup"], {"email": str(email), "password": str(password)}:
            return {"id": accounts.sign_up(email, password).id}
        case "POST", ["login"], {"email": str(email), "password": str(password)}:
            return {"token": accounts.log_in(email, password)}
        case "POST", ["chat"], {"text": str(text)} if text.strip():
            return {"reply": assistant.chat(accounts.holder_of(token), text)}
        case "POST", ["memories"], {"text": str(text)}:
            return {"id": assistant.add(accounts.holder_of(token), text, infer=False)[0]}
        case "PUT", ["memories", memory_id], {"text": str(text)}:
            assistant.change(accounts.holder_of(token), memory_id, text)
        case "DELETE", ["memories", memory_id], _:
            assistant.change(accounts.holder_of(token), memory_id, None)
        case "DELETE", ["account"], _:
            account = accounts.holder_of(token)
            for memory_id in list(account.memories):
                assistant.change(account, memory_id, None)
            del accounts.by_email[account.email]
        case _:
            raise Refusal(HTTPStatus.BAD_REQUEST)
    return {}


def handler_for(accounts: Accounts, assistant: Assistant) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def answer(self) -> None:
            token = self.headers.get("Authorization", "").removeprefix("Bearer ")
            try:
                status, result = HTTPStatus.OK, route(accounts, assistant, self.command, self.path, token, self.body())
            except Refusal as refusal:
                status, result = refusal.status, {"error": refusal.status.phrase}
            data = json.dumps(result).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def body(self) -> Body:
            try:
                length = int(self.headers.get("Content-Length", 0))
                if not 0 <= length <= MAX_BODY:
                    raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
                return dict(json.loads(self.rfile.read(length) or "{}"))
            except (TypeError, ValueError):
                raise Refusal(HTTPStatus.BAD_REQUEST) from None

        do_POST = do_PUT = do_DELETE = answer

    return Handler


def main() -> None:
    parser = argparse.ArgumentParser(description="A chat server on mem0.")
    parser.add_argument("--scope", choices=["user_id", "agent_id"], default="user_id")
    parser.add_argument("--tap", type=int, default=8760, help="the port of the model provider on 127.0.0.1")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with tempfile.TemporaryDirectory() as folder:
        assistant = Assistant(options.scope, f"http://127.0.0.1:{options.tap}/v1", folder)
        with ThreadingHTTPServer(("127.0.0.1", 3001), handler_for(Accounts(), assistant)) as server:
            print("The server is ready at http://127.0.0.1:3001", flush=True)
            server.serve_forever()


if __name__ == "__main__":
    main()
