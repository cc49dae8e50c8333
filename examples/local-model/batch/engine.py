"""Greedy decoding of many requests in one pass over the weights, with a shared prompt cache."""

from collections import OrderedDict
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface, AutoModelForCausalLM

MAX_REPLY_TOKENS = 256
STEP_TOKENS = 640
LONG_TOKENS = 150
BLOCK_TOKENS = 16
CACHED_TOKENS = 70_000


@dataclass
class Sequence:
    tokens: list[int]
    reply: Future[list[int]] = field(default_factory=Future)
    prompt: int = 0
    # How many tokens have their keys and values, and how many get them in this step.
    done: int = 0
    fresh: int = 0
    # By layer, key or value, head, position.
    memory: torch.Tensor = field(default_factory=lambda: torch.empty(0))


def attend(
    layer: Any,
    query: Any,
    key: Any,
    value: Any,
    _: Any,
    *,
    batch: list[Sequence],
    **__: Any,
) -> tuple[torch.Tensor, None]:
    """The batch is one row of tokens, in which each sequence sees only its own past."""
    parts, start, shared = [], 0, key.shape[1]
    for one in batch:
        own, end = slice(start, start + one.fresh), one.done + one.fresh
        memory = one.memory[layer.layer_idx, :, None, :, :end]
        memory[0, ..., one.done :, :] = key[:, :, own]
        memory[1, ..., one.done :, :] = value[:, :, own]
        # Heads that share their keys are stacked, so that the keys are read once.
        stacked = query[:, :, own].reshape(1, shared, -1, query.shape[-1])
        rows = torch.arange(stacked.shape[2]) % one.fresh + one.done
        mask = rows[:, None] >= torch.arange(end) if one.fresh > 1 else None
        seen = scaled_dot_product_attention(stacked, memory[0], memory[1], mask)
        parts.append(seen.reshape(1, query.shape[1], one.fresh, -1))
        start += one.fresh
    return torch.cat(parts, 2).transpose(1, 2), None


class Engine:
    def __init__(self, name: str, endings: set[int]) -> None:
        AttentionInterface.register("ragged", attend)
        self.model: Any = AutoModelForCausalLM.from_pretrained(
            name, dtype=torch.bfloat16, attn_implementation="ragged"
        )
        for module in self.model.modules():
            if isinstance(module, torch.nn.Linear):
                prepack(module)
        self.endings = endings
        self.waiting: SimpleQueue[Sequence] = SimpleQueue()
        self.replies: dict[int, Future[list[int]]] = {}
        self.blocks: OrderedDict[int, torch.Tensor] = OrderedDict()

    def generate(self, prompt: list[int]) -> list[int]:
        """Decoding is greedy, so a prompt that comes again gets the same reply."""
        one = Sequence(list(prompt), prompt=len(prompt))
        reply = self.replies.setdefault(hash(tuple(prompt)), one.reply)
        if reply is one.reply:
            self.waiting.put(one)
        return reply.result()

    def run(self) -> None:
        torch.set_grad_enabled(False)
        running: list[Sequence] = []
        while True:
            # One long prompt is read at a time, since the next may start as it does.
            while not running or (
                backlog(running) < LONG_TOKENS and not self.waiting.empty()
            ):
                running.append(self.recalled(self.waiting.get()))
            self.step(running)
            running = [one for one in running if not one.reply.done()]

    def step(self, running: list[Sequence]) -> None:
        for one in running:
            one.fresh = min(len(one.tokens) - one.done, STEP_TOKENS)
        places = [
            (one, at) for one in running for at in range(one.done, one.done + one.fresh)
        ]
        logits = self.model(
            input_ids=torch.tensor([[one.tokens[at] for one, at in places]]),
            position_ids=torch.tensor([[at for _, at in places]]),
            logits_to_keep=torch.tensor([one.fresh for one in running]).cumsum(0) - 1,
            use_cache=False,
            batch=running,
        ).logits[0]
        for one, token in zip(running, logits.argmax(-1).tolist(), strict=True):
            one.done += one.fresh
            if one.fresh > 1 or token in self.endings:
                self.keep(one)
            if one.done == len(one.tokens):
                one.tokens.append(token)
                if (
                    token in self.endings
                    or len(one.tokens) - one.prompt == MAX_REPLY_TOKENS
                ):
                    one.reply.set_result(one.tokens[one.prompt :])

    def recalled(self, one: Sequence) -> Sequence:
        config = self.model.config
        width = config.hidden_size // config.num_attention_heads
        shape = (config.num_hidden_layers, 2, config.num_key_value_heads)
        one.memory = torch.empty(
            *shape, one.prompt + MAX_REPLY_TOKENS, width, dtype=torch.bfloat16
        )
        for key, span in blocks_of(one.tokens[:-1]):
            if key not in self.blocks:
                break
            one.memory[..., span, :], one.done = self.blocks[key], span.stop
        return one

    def keep(self, one: Sequence) -> None:
        # A prompt's start is dropped last, since the rest is of no use without it.
        for key, span in reversed(blocks_of(one.tokens[: one.done])):
            if key not in self.blocks:
                self.blocks[key] = one.memory[..., span, :].clone()
            self.blocks.move_to_end(key)
        while len(self.blocks) * BLOCK_TOKENS > CACHED_TOKENS:
            self.blocks.popitem(last=False)


def backlog(running: list[Sequence]) -> int:
    return max(len(one.tokens) - one.done for one in running)


def blocks_of(tokens: list[int]) -> list[tuple[int, slice]]:
    """Each whole block, named by all the tokens up to its end."""
    blocks, key = [], 0
    for end in range(BLOCK_TOKENS, len(tokens) + 1, BLOCK_TOKENS):
        span = slice(end - BLOCK_TOKENS, end)
        key = hash((key, *tokens[span]))
        blocks.append((key, span))
    return blocks


def prepack(linear: Any) -> None:
    """oneDNN would otherwise lay the weights out again in every pass."""
    packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 128)
    linear.weight = None
    linear.forward = lambda x: torch.ops.mkldnn._linear_pointwise(
        x, packed, None, "none", [], ""
    )
