"""An estimator whose network is an ONNX file."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmpose.registry import MODELS
from torch import Tensor, nn

from ..errors import InputError, optional
from ..vocabulary import Prompts, normalize_name
from .estimator import OpenVocabPoseEstimator, Samples

GRAPH, CODES = "model.onnx", "prompts.npz"


def onnx_session(path: Path, threads: int) -> Any:
    runtime = optional("onnxruntime", "export")
    runtime.disable_telemetry_events()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.force_spinning_stop", "1")  # between runs, the cores decode video
    try:
        return runtime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    except Exception as error:  # its errors share no base class
        raise InputError(f"{path} is missing or damaged ({type(error).__name__}).") from error


@contextmanager
def one_torch_thread() -> Iterator[None]:
    """PyTorch's other threads spin for a while after each small step, on the cores that ONNX Runtime needs next."""
    count = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(count)


@dataclass
class _Run:
    crops: np.ndarray
    outputs: dict[str, Tensor] = field(default_factory=dict)


@MODELS.register_module()
class ExportedEstimator(OpenVocabPoseEstimator):
    """Encodes prompts and decodes heatmaps as the original did. It takes 8-bit RGB crops that share their prompts.

    Args:
        folder: filled in when the model is read.
        baked: the names that are in the graph, if it takes none.
        int8: whether the graph rounds. A batch would share its scales, so each crop then runs alone.
    """

    def __init__(self, folder: str, baked: Sequence[str], int8: bool, **options: Any) -> None:
        super().__init__(backbone=dict(type=nn.Identity), **options)
        self.graph, self.threads = Path(folder, GRAPH).absolute(), torch.get_num_threads()
        self.session = onnx_session(Path(folder, GRAPH), self.threads)
        self.baked, self.int8 = [normalize_name(name) for name in baked], int8
        if baked:
            self.head.keypoints = tuple(baked)
            with np.load(Path(folder, CODES)) as stored:
                self.baked_codes = {key: torch.from_numpy(stored[key]) for key in stored.files}

    @cached_property
    def _narrow_session(self) -> Any:
        return onnx_session(self.graph, 1)

    def _features(self, inputs: Tensor, samples: Samples) -> _Run:
        return _Run(inputs.permute(0, 2, 3, 1).contiguous().numpy())

    def _run(self, crops: np.ndarray, feed: dict[str, np.ndarray]) -> list[list[np.ndarray]]:
        """The outputs for each part of the batch. A thread for each crop is faster than all threads on each in turn."""
        if self.int8 and len(crops) > max(1, self.threads // 2):
            run = self._narrow_session.run
            with ThreadPoolExecutor(self.threads) as pool:
                return list(pool.map(lambda crop: run(None, {"crops": crop[None], **feed}), crops))
        return [self.session.run(None, {"crops": part, **feed}) for part in (crops[:, None] if self.int8 else [crops])]

    def _heatmaps(self, features: _Run, prompts: Sequence[Prompts], draw: int | None = None) -> list[Tensor]:
        if draw is not None:
            raise InputError("An exported model can't sample its prompts. Use the checkpoint.")
        if self.baked:
            self.head.check_names(prompts[0].names)
            codes, rows = self.baked_codes, [self.baked.index(normalize_name(name)) for name in prompts[0].names]
        else:
            distinct, rows = prompts[0].distinct()
            codes = self._remembered_codes(distinct)._asdict()
        feed = {entry.name: codes[entry.name].numpy() for entry in self.session.get_inputs()[1:]}
        results = zip(*self._run(features.crops, feed), strict=True)
        for entry, parts in zip(self.session.get_outputs(), results, strict=True):
            features.outputs[entry.name] = torch.from_numpy(np.concatenate(parts))
        codes = {key: value.expand(len(prompts), *value.shape[1:]) for key, value in codes.items()}
        return [maps[rows] for maps in self.head.from_graph(features.outputs, codes)]

    def _find_animals(self, features: _Run) -> Tensor:
        outputs = features.outputs
        if "animal_votes" in outputs:
            return outputs["animal_votes"]
        return torch.cat([outputs["animal_box"], outputs["animal_chance"][:, None]], dim=1)[:, None]  # one vote
