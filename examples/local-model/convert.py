"""Download a SmolLM2 chat model by name and write it as a 16-bit GGUF file.

Usage: python convert.py HuggingFaceTB/SmolLM2-1.7B-Instruct out.gguf
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, the type of the weights)
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors.numpy import load_file

Weights = NDArray[np.float32]

# llama.cpp knows this way of splitting text as "smollm". A GGUF file holds only that
# name, so a model that splits otherwise would load and then misread its prompts.
SMOLLM_SPLIT = {
    "type": "Sequence",
    "pretokenizers": [
        {"type": "Digits", "individual_digits": True},
        {
            "type": "ByteLevel",
            "add_prefix_space": False,
            "trim_offsets": True,
            "use_regex": True,
        },
    ],
}


@dataclass(frozen=True)
class Shape:
    """The settings from config.json that llama.cpp needs."""

    hidden_size: int
    intermediate_size: int
    max_position_embeddings: int
    num_attention_heads: int
    num_hidden_layers: int
    num_key_value_heads: int
    rms_norm_eps: float
    rope_theta: float
    bos_token_id: int
    eos_token_id: int


def download(name: str, patterns: list[str]) -> Path:
    return Path(snapshot_download(name, allow_patterns=patterns))


def read_shape(folder: Path) -> Shape:
    config = json.loads((folder / "config.json").read_text("utf-8"))
    if config.get("model_type") != "llama" or config.get("rope_scaling"):
        raise SystemExit("Only Llama models without RoPE scaling can be converted.")
    return Shape(**{key: config[key] for key in Shape.__dataclass_fields__})


def add_shape(writer: gguf.GGUFWriter, shape: Shape) -> None:
    writer.add_block_count(shape.num_hidden_layers)
    writer.add_context_length(shape.max_position_embeddings)
    writer.add_embedding_length(shape.hidden_size)
    writer.add_feed_forward_length(shape.intermediate_size)
    writer.add_head_count(shape.num_attention_heads)
    writer.add_head_count_kv(shape.num_key_value_heads)
    writer.add_layer_norm_rms_eps(shape.rms_norm_eps)
    writer.add_rope_dimension_count(shape.hidden_size // shape.num_attention_heads)
    writer.add_rope_freq_base(shape.rope_theta)
    writer.add_bos_token_id(shape.bos_token_id)
    writer.add_eos_token_id(shape.eos_token_id)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    if tokenizer["pre_tokenizer"] != SMOLLM_SPLIT:
        raise SystemExit("Only models with the SmolLM tokenizer can be converted.")
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.__getitem__)
    special = {t["content"] for t in tokenizer["added_tokens"] if t["special"]}
    kind = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [kind.CONTROL if token in special else kind.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_add_bos_token(False)


def interleave(weights: Weights, heads: int) -> Weights:
    """Transformers rotates the two halves of a head; llama.cpp rotates adjacent rows."""
    halves = weights.reshape(heads, 2, -1, weights.shape[1])
    return halves.swapaxes(1, 2).reshape(weights.shape)


def add_weights(writer: gguf.GGUFWriter, folder: Path, shape: Shape) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape.num_hidden_layers)
    for source, stored in load_file(folder / "model.safetensors").items():
        name = names.get_name(source, try_suffixes=(".weight",))
        if name is None:
            raise SystemExit(f"The tensor {source} has no place in a Llama GGUF file.")
        weights = stored.astype(np.float32)
        if name.endswith("attn_q.weight"):
            weights = interleave(weights, shape.num_attention_heads)
        elif name.endswith("attn_k.weight"):
            weights = interleave(weights, shape.num_key_value_heads)
        # llama.cpp wants the one-dimensional norm weights in 32 bits.
        is_norm = weights.ndim == 1
        writer.add_tensor(name, weights if is_norm else weights.astype(np.float16))


def convert(name: str, output: Path) -> None:
    # The small files come first, so a model is refused before its weights are fetched.
    settings = download(name, ["config.json", "tokenizer.json"])
    shape = read_shape(settings)
    writer = gguf.GGUFWriter(output, "llama")
    writer.add_name(name)
    add_shape(writer, shape)
    add_tokenizer(writer, settings)
    add_weights(writer, download(name, ["model.safetensors"]), shape)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Convert a SmolLM2 model to GGUF.")
    parser.add_argument("name", help="the model's name on Hugging Face")
    parser.add_argument("output", type=Path, help="the GGUF file to write")
    arguments = parser.parse_args()
    convert(arguments.name, arguments.output)
