"""Loads models into ONNX Runtime."""

import os
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

_MOST_THREADS = 4
_IMPORTING = Lock()


@cache
def session(path: Path, sharing: int = 1) -> Any:
    """`sharing` is how many calls will run at once."""
    with _IMPORTING:
        # The app never uses the network.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = max(1, min(_MOST_THREADS, (os.cpu_count() or 1) // sharing))
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
