"""Download a SmolLM2 or SmolLM3 chat model by name and write it as a 16-bit GGUF file.

Usage: python convert.py HuggingFaceTB/SmolLM3-3B out.gguf
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, the type of the weights)
import numpy as np
from huggingface_hub import hf_hub_download, model_info
from numpy.typing import NDArray
from safetensors.numpy import load_file

Weights = NDArray[np.float32]

WEIGHT_FILES = "model*.safetensors"
ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "smollm3": gguf.MODEL_ARCH.SMOLLM3}

# A reply omits control tokens. SmolLM3 often drops these tags, so as control tokens
# they leave every call in one form. See smollm3-tools.jinja.
CALL_END = "</tool_call>"
CALL_TAGS = {"<tool_call>", CALL_END}

LLAMA3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}

# Ways of splitting text, by llama.cpp's names for them. A GGUF file holds only the
# name, so a model that splits otherwise would load and then misread its prompts.
SPLITS = {
    "smollm": [
        {"type": "Digits", "individual_digits": True},
        {**BYTE_LEVEL, "use_regex": True},
    ],
    "llama-bpe": [
        {
            "type": "Split",
            "pattern": {"Regex": LLAMA3_WORDS},
            "behavior": "Isolated",
            "invert": False,
        },
        {**BYTE_LEVEL, "use_regex": False},
    ],
}


@dataclass(frozen=True)
class Shape:
    """The settings from config.json that llama.cpp needs."""

    model_type: str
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
    """Fetches file by file, since a mirror of the hub may list no folders."""
    files = [
        hf_hub_download(name, file.rfilename)
        for file in model_info(name).siblings or []
        if any(fnmatch(file.rfilename, pattern) for pattern in patterns)
    ]
    if not files:
        raise SystemExit(f"{name} has no file named {' or '.join(patterns)}.")
    return Path(files[0]).parent


def read_shape(folder: Path) -> Shape:
    config = json.loads((folder / "config.json").read_text("utf-8"))
    if config.get("model_type") not in ARCHITECTURES or config.get("rope_scaling"):
        raise SystemExit("Only Llama and SmolLM3 models without RoPE scaling convert.")
    if config["model_type"] == "smollm3":
        # llama.cpp skips RoPE in every fourth layer, and has no setting for it.
        layers = range(1, config["num_hidden_layers"] + 1)
        if config.get("no_rope_layers") != [int(n % 4 != 0) for n in layers]:
            raise SystemExit("A SmolLM3 model must skip RoPE in every fourth layer.")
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


def split_name(pre_tokenizer: object) -> str:
    for name, steps in SPLITS.items():
        if pre_tokenizer == {"type": "Sequence", "pretokenizers": steps}:
            return name
    raise SystemExit("Only models with the SmolLM2 or SmolLM3 tokenizer convert.")


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(split_name(tokenizer["pre_tokenizer"]))
    kind = gguf.TokenType
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    kinds = dict.fromkeys(ids, kind.NORMAL)
    for added in tokenizer["added_tokens"]:
        token = added["content"]
        ids[token] = added["id"]
        hidden = added["special"] or token in CALL_TAGS
        kinds[token] = kind.CONTROL if hidden else kind.USER_DEFINED
    tokens = sorted(ids, key=ids.__getitem__)
    writer.add_token_list(tokens)
    writer.add_token_types([kinds[token] for token in tokens])
    # A merge is stored as "a b" or as ["a", "b"], by the age of the file.
    merges: list[str | list[str]] = tokenizer["model"]["merges"]
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_add_bos_token(False)
    if CALL_END in ids:
        # A reply ends with its first call. A second would guess at the first's result,
        # and llama-server could not parse the two.
        writer.add_eom_token_id(ids[CALL_END])


def interleave(weights: Weights, heads: int) -> Weights:
    """Transformers rotates the two halves of a head; llama.cpp rotates adjacent rows."""
    halves = weights.reshape(heads, 2, -1, weights.shape[1])
    return halves.swapaxes(1, 2).reshape(weights.shape)


def read_tensors(folder: Path) -> Iterator[tuple[str, Weights]]:
    for shard in sorted(folder.glob(WEIGHT_FILES)):
        for name, stored in load_file(shard).items():
            yield name, stored.astype(np.float32)


def add_weights(writer: gguf.GGUFWriter, folder: Path, shape: Shape) -> None:
    architecture = ARCHITECTURES[shape.model_type]
    names = gguf.get_tensor_name_map(architecture, shape.num_hidden_layers)
    for source, weights in read_tensors(folder):
        name = names.get_name(source, try_suffixes=(".weight",))
        if name is None:
            raise SystemExit(f"The tensor {source} has no place in the GGUF file.")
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
    writer = gguf.GGUFWriter(output, shape.model_type)
    writer.add_name(name)
    add_shape(writer, shape)
    add_tokenizer(writer, settings)
    add_weights(writer, download(name, [WEIGHT_FILES]), shape)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Convert a SmolLM model to GGUF.")
    parser.add_argument("name", help="the model's name on Hugging Face")
    parser.add_argument("output", type=Path, help="the GGUF file to write")
    arguments = parser.parse_args()
    convert(arguments.name, arguments.output)
