"""From an estimator to an ONNX file."""

import logging
import warnings
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from ..errors import InputError, optional
from ..models import FrozenBackbone, OpenVocabPoseEstimator, ProbabilityMap
from ..models.int8 import ready_for_int8


class _Graph(nn.Module):
    """8-bit RGB crops (B, H, W, 3), and one prompt set's codes unless they are baked in, to named outputs."""

    def __init__(self, estimator: OpenVocabPoseEstimator, backbone: nn.Module, codes: Any, bake: bool) -> None:
        super().__init__()
        self.backbone, self.head = backbone, estimator.head
        self.neck = estimator.neck if estimator.with_neck else nn.Identity()
        self.preprocessor, self.codes, self.bake = estimator.data_preprocessor, codes, bake

    def forward(self, crops: Tensor, codes: list[Tensor]) -> dict[str, Tensor]:
        images = crops.permute(0, 3, 1, 2).float()
        images = images.flip(1) if self.preprocessor._channel_conversion else images
        features = self.head.select(self.neck(self.backbone((images - self.preprocessor.mean) / self.preprocessor.std)))
        each = (part.expand(crops.shape[0], *part.shape[1:]) for part in (self.codes if self.bake else codes))
        outputs = self.head.to_graph(features, self.codes._make(each))
        if isinstance(self.head.decoder, ProbabilityMap):
            outputs["keypoints"], outputs["scores"] = self.head.decoder.locate(outputs["heatmaps"])
        if self.head.finds("animal"):
            votes = self.head.find_animals(features)
            surest = votes.gather(1, votes[..., 4].argmax(dim=1)[:, None, None].expand(-1, 1, 5))[:, 0]
            outputs |= dict(animal_box=surest[:, :4], animal_chance=surest[:, 4], animal_votes=votes)
        return outputs


def _round(path: Path, model: Any, layers: set[str]) -> None:
    quantization = optional("onnxruntime.quantization", "export")
    scopes = {f"'{layer}'" for layer in layers}

    def in_layer(node: Any) -> bool:
        within = "".join(entry.value for entry in node.metadata_props if entry.key.endswith("name_scopes"))
        return node.op_type == "MatMul" and any(scope in within for scope in scopes)

    nodes = [node.name for node in model.graph.node if in_layer(node)]
    del model.graph.value_info[:]
    # Seven bits, because sums of products of eight overflow on processors without VNNI.
    quantization.quantize_dynamic(model, path, per_channel=True, reduce_range=True, nodes_to_quantize=nodes)


def write_graph(
    path: Path, estimator: OpenVocabPoseEstimator, crops: Tensor, codes: Any, bake: bool, int8: bool
) -> None:
    """`crops` and `codes` are examples. Neither their count nor the prompts' is fixed in the file."""
    onnx = optional("onnx", "export")
    optional("onnxscript", "export")
    backbone = estimator.backbone
    backbone = backbone.predicting_network if isinstance(backbone, FrozenBackbone) else backbone
    backbone, layers = ready_for_int8(backbone) if int8 else (backbone, set())
    if int8 and not layers:
        raise InputError("Only a transformer backbone gains from int8. Export this model without it.")
    graph = _Graph(estimator, backbone, codes, bake).eval()
    layers = {f"backbone.{layer}" for layer in layers}
    layers |= {name for name, layer in graph.neck.named_modules(prefix="neck") if isinstance(layer, nn.Linear)}
    inputs = (crops, [] if bake else [part.clone() for part in codes])
    logging.disable(logging.WARNING)  # the exporter and the quantiser remark on much that users can't act on
    try:
        with torch.no_grad(), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            program = torch.onnx.export(
                graph,
                inputs,
                input_names=["crops", *(() if bake else codes._fields)],
                output_names=list(graph(*inputs)),
                dynamic_shapes=({0: "batch"}, [{1: torch.export.Dim.AUTO} for _ in inputs[1]]),
                dynamo=True,
                verbose=False,
            )
            assert program is not None
            model = program.model_proto
            if int8:
                _round(path, model, layers)
                model = onnx.load(path)
    finally:
        logging.disable(logging.NOTSET)
    for part in (model.graph, *model.graph.node, *model.graph.value_info, *model.graph.input, *model.graph.initializer):
        del part.metadata_props[:]  # stack traces, with this computer's paths
    onnx.save(model, path)
