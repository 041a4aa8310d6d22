"""Writes a BERT or XLM-RoBERTa sentence model with a SentencePiece vocabulary as GGUF.

Ollama cannot import such a model by itself.

Usage: sentence-model-to-gguf.py FOLDER FILE
"""

import base64
import json
import sys
from pathlib import Path

import gguf
import numpy as np
from safetensors.numpy import load_file

folder = Path(sys.argv[1])
config = json.loads((folder / "config.json").read_text())
tokenizer = json.loads((folder / "tokenizer.json").read_text())
pieces = tokenizer["model"]["vocab"]
special = {token["content"] for token in tokenizer["added_tokens"]}
ids = {piece: index for index, (piece, _) in enumerate(pieces)}
normalisers = tokenizer["normalizer"].get("normalizers", [tokenizer["normalizer"]])
charsmap = next(each["precompiled_charsmap"] for each in normalisers if each["type"] == "Precompiled")
pooling = json.loads((folder / "1_Pooling/config.json").read_text())
# RoBERTa counts positions from the one after its padding token.
first_position = config["pad_token_id"] + 1 if config["model_type"] == "xlm-roberta" else 0


def type_of(piece: str) -> gguf.TokenType:
    if piece == "<unk>":
        return gguf.TokenType.UNKNOWN
    return gguf.TokenType.CONTROL if piece in special else gguf.TokenType.NORMAL


writer = gguf.GGUFWriter(sys.argv[2], "bert")
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"] - first_position)
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(config["num_attention_heads"])
writer.add_layer_norm_eps(config["layer_norm_eps"])
writer.add_causal_attention(False)
writer.add_pooling_type(gguf.PoolingType.CLS if pooling["pooling_mode_cls_token"] else gguf.PoolingType.MEAN)
writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)

writer.add_tokenizer_model("t5")
writer.add_token_list([piece for piece, _ in pieces])
writer.add_token_scores([float(score) for _, score in pieces])
writer.add_token_types([type_of(piece) for piece, _ in pieces])
writer.add_token_type_count(config["type_vocab_size"])
writer.add_precompiled_charsmap(base64.b64decode(charsmap))
writer.add_add_space_prefix(True)
writer.add_remove_extra_whitespaces(True)
writer.add_bos_token_id(ids["<s>"])
writer.add_eos_token_id(ids["</s>"])
writer.add_sep_token_id(ids["</s>"])
writer.add_unk_token_id(ids["<unk>"])
writer.add_pad_token_id(ids["<pad>"])
writer.add_add_bos_token(True)
writer.add_add_eos_token(True)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
for key, weights in load_file(folder / "model.safetensors").items():
    name = names.get_name(key, try_suffixes=(".weight", ".bias"))
    if name is None or key.startswith("pooler"):
        continue
    if name == "token_embd.weight":
        weights = weights[: len(pieces)]
    if name == "position_embd.weight":
        weights = weights[first_position:]
    if weights.ndim == 1 or name in ("position_embd.weight", "token_types.weight"):
        writer.add_tensor(name, weights.astype(np.float32))
    else:
        quantised = gguf.quantize(weights, gguf.GGMLQuantizationType.Q8_0)
        writer.add_tensor(name, quantised, raw_dtype=gguf.GGMLQuantizationType.Q8_0)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
