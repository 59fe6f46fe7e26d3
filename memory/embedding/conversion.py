"""Turns a BERT-style sentence encoder into CTranslate2's int8 format, once, without PyTorch."""

import json
import logging
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from ctranslate2.specs.common_spec import EmbeddingsMerge
from filelock import FileLock
from safetensors.numpy import load_file

from memory.conf import options

logger = logging.getLogger(__name__)

DIMENSIONS = 384  # The width of the vector columns.


class EncoderError(Exception):
    """The encoder could not be fetched, or is not of a kind that we can run."""


def fetch_encoder(announce: Callable[[str], object] = logger.info) -> Path:
    """The folder of the converted encoder. Only the first call ever needs the network."""
    name = options().ENCODER
    folder = options().CACHE.expanduser() / "encoders" / re.sub(r"[^\w.-]+", "--", name)
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        if not folder.is_dir():
            announce(name)
            draft = Path(scratch, "encoder")
            draft.mkdir()
            _convert(name, draft)
            draft.rename(folder)
    return folder


def _fetch(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download  # Slow to load, and needed once.

    if Path(name, file).is_file():
        return Path(name, file)
    try:
        return Path(hf_hub_download(name, file))
    except Exception as error:  # The hub lets its HTTP library's own errors through.
        raise EncoderError(f"Could not download {file} of the encoder {name}: {error}") from error


def _convert(name: str, target: Path) -> None:
    config = json.loads(_fetch(name, "config.json").read_text())
    if (config.get("model_type"), config.get("hidden_size")) != ("bert", DIMENSIONS):
        raise EncoderError(f"The encoder {name} is not a BERT model of {DIMENSIONS} dimensions.")
    shutil.copyfile(_fetch(name, "tokenizer.json"), target / "tokenizer.json")

    model = specs.TransformerEncoderModelSpec(_bert(config, _fetch(name, "model.safetensors")))
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    # The model is fed token ids, so its own vocabulary only needs the right length.
    model.register_vocabulary([str(number) for number in range(config["vocab_size"])])
    model.config.unk_token = "0"
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(target))


def _bert(config: dict[str, Any], file: Path) -> specs.TransformerEncoderSpec:
    weights = load_file(file)

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma = weights[f"{name}.LayerNorm.weight"]
        spec.beta = weights[f"{name}.LayerNorm.bias"]

    bert = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    bert.scale_embeddings = False
    bert.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    bert.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    bert.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(bert.layernorm_embedding, "embeddings")
    for number, layer in enumerate(bert.layer):
        at = f"encoder.layer.{number}"
        projections = [f"{at}.attention.self.{part}" for part in ("query", "key", "value")]
        linear(layer.self_attention.linear[0], *projections)
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")
    return bert
