"""Serve SmolLM3 as OpenAI chat on 127.0.0.1, with all open requests in one batch.

Usage: python server.py PORT
"""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

import jinja2
from engine import MAX_REPLY_TOKENS, Engine
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

Json = dict[str, Any]

MODEL = "HuggingFaceTB/SmolLM3-3B"
# A reply ends with its first call, since a second would guess at the first's result.
ENDINGS = ["<|im_end|>", "</tool_call>"]
CALL = re.compile(r'\{\s*"name":\s*"([^"]*)",\s*"arguments":\s*(.*)\}', re.DOTALL)

tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parents[1])
)
templates.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)
engine = Engine(MODEL, {tokenizer.token_to_id(ending) for ending in ENDINGS})


def prompt_of(request: Json) -> list[int]:
    for message in request["messages"]:
        for call in message.get("tool_calls") or []:
            call["function"]["arguments"] = json.loads(call["function"]["arguments"])
    text = templates.get_template("smollm3-tools.jinja").render(
        messages=request["messages"],
        tools=request.get("tools"),
        add_generation_prompt=True,
    )
    return list(tokenizer.encode(text, add_special_tokens=False).ids)


def choice_of(reply: list[int], has_tools: bool) -> Json:
    """The model writes a call with or without its tags."""
    text = re.sub("</?tool_call>", "", tokenizer.decode(reply))
    call = CALL.search(text) if has_tools else None
    message: Json = {
        "role": "assistant",
        "content": text[: call and call.start()].strip(),
    }
    if call:
        function = {"name": call[1], "arguments": call[2]}
        message["tool_calls"] = [{"type": "function", "function": function}]
    ending = (
        "length" if len(reply) >= MAX_REPLY_TOKENS else "tool_calls" if call else "stop"
    )
    return {"index": 0, "message": message, "finish_reason": ending}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        prompt = prompt_of(request)
        reply = engine.generate(prompt)
        usage = {"prompt_tokens": len(prompt), "completion_tokens": len(reply)}
        choice = choice_of(reply, bool(request.get("tools")))
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice], "usage": usage}).encode())


ThreadingHTTPServer.request_queue_size = 128
server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
Thread(target=server.serve_forever, daemon=True).start()
print(f"Serving on http://127.0.0.1:{server.server_port}/v1", flush=True)
engine.run()
