"""Matrix files as numpy and Hugging Face write them."""
import io
import json
import struct

import numpy as np

DTYPES = {"float16": "F16", "uint16": "BF16", "float32": "F32", "float64": "F64", "int64": "I64"}


def npy(matrix, **options):
    file = io.BytesIO()
    np.lib.format.write_array(file, matrix, **options)
    return file.getvalue()


def bfloat16(matrix):
    """The bits, which safetensors() takes for bfloat16."""
    return (matrix.astype("f4").view("u4") >> 16).astype("u2")


def safetensors(tensors, change=lambda header: None):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, tensor in tensors.items():
        header[name] = {"dtype": DTYPES[tensor.dtype.name], "shape": tensor.shape,
                        "data_offsets": [len(data), len(data) + tensor.nbytes]}
        data += tensor.tobytes()
    change(header)
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    return struct.pack("<Q", len(text)) + text + data


def tokenizer(tokens, added=(), **model):
    vocabulary = ([[token, -1.5] for token in tokens] if model.get("type") == "Unigram" else
                  {token: row for row, token in reversed(list(enumerate(tokens)))})
    return json.dumps({"version": "1.0", "model": {"type": "BPE", "vocab": vocabulary, **model},
                       "added_tokens": [{"id": row, "content": text, "special": special}
                                        for row, text, special in added]}, indent=1)
