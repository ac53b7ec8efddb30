"""Work-arounds for faults in the OpenMMLab packages. Each acts only when its fault is present."""

import importlib
import sys
import warnings
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NoReturn

import numpy as np
import torch
from mmengine.config import Config, ConfigDict
from mmengine.dist import is_distributed
from mmengine.logging import HistoryBuffer


def _imports(module: str) -> bool:
    try:
        importlib.import_module(module)
    except (ImportError, ValueError, AssertionError):  # a binary mismatch; OpenMMLab's version checks
        return False
    return True


def replace_broken_xtcocotools() -> None:
    """xtcocotools' wheel is built for numpy 1, and for no Python past 3.11. pycocotools stands in."""
    if not find_spec("xtcocotools"):
        importlib.import_module(".coco_stand_in", __package__).install()
    elif not _imports("xtcocotools._mask"):
        mask = importlib.import_module("pycocotools._mask")
        sys.modules["xtcocotools._mask"] = mask
        vars(sys.modules["xtcocotools"])["_mask"] = mask


def disable_broken_mmpretrain_multimodal() -> None:
    """mmpretrain's BLIP imports a function that transformers 5 has moved, which breaks all its models."""
    from mmpretrain.utils import dependency

    if int(version("transformers").split(".")[0]) >= 5:
        dependency.WITH_MULTIMODAL = False


def _refusal(message: str) -> Callable[..., NoReturn]:
    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise ImportError(message)

    return refuse


def import_mmpose_models() -> None:
    """Import `mmpose.models`, whose RTMO needs mmdet and whose EDPose needs compiled mmcv.

    What is missing is stood in for during this one import. Building either model then says what to install.
    """
    if "mmpose.models" in sys.modules:
        return
    no_mmdet = _refusal("RTMO needs mmdet: run `mim install mmdet`.")
    no_ops = _refusal("EDPose needs mmcv's compiled operators: replace mmcv-lite by `mim install mmcv==2.1.0`.")
    stand_ins: dict[str, dict[str, Any]] = {}
    if not _imports("mmdet.utils"):
        stand_ins |= {"mmdet": {}, "mmdet.utils": {"ConfigType": dict, "reduce_mean": no_mmdet}}
    if not _imports("mmcv.ops"):
        attention = type("MultiScaleDeformableAttention", (), {"__init__": no_ops})
        stand_ins["mmcv.ops"] = {"MultiScaleDeformableAttention": attention}

    for name, members in stand_ins.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(members)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Fail to import ``MultiScaleDeformableAttention``")
            heads = importlib.import_module("mmpose.models.heads")
    finally:
        for name in stand_ins:
            del sys.modules[name]

    if "mmdet" in stand_ins:
        heads.RTMOHead.__init__ = no_mmdet
    if "mmcv.ops" in stand_ins:
        heads.EDPoseHead.__init__ = no_ops


def fix_opencv_circles() -> None:
    """MMPose's OpenCV drawing, which `MMPoseInferencer` uses, calls `int` on an array. numpy 2.4 refuses."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            int(np.ones(1))
    except TypeError:
        from mmpose.visualization.opencv_backend_visualizer import OpencvBackendVisualizer

        stock = OpencvBackendVisualizer.draw_circles

        def draw_circles(self: Any, center: Any, radius: Any, *args: Any, **kwargs: Any) -> Any:
            return stock(self, center, np.squeeze(radius) if self.backend == "opencv" else radius, *args, **kwargs)

        OpencvBackendVisualizer.draw_circles = draw_circles


def _history_statistic(owner: type, name: str) -> Callable[..., Any]:
    """Stands in for `getattr`, which would let a checkpoint reach any code."""
    if owner is not HistoryBuffer or name not in ("min", "max", "mean", "current"):
        raise ValueError(f"The checkpoint refers to {owner!r}.{name}, which is not plain data.")
    return getattr(HistoryBuffer, name)


def allow_mmengine_checkpoints() -> None:
    """Let `torch.load(weights_only=True)` read the arrays, configs and logs in stock checkpoints."""
    reconstruct, scalar = np.empty(0).__reduce__()[0], np.float64(0).__reduce__()[0]
    allowed: list[Any] = [np.ndarray, np.dtype, ConfigDict, HistoryBuffer]
    allowed += {type(np.dtype(code)) for code in "?bBhHiIlLqQefdU"}
    for package in ("numpy.core", "numpy._core"):
        allowed += [
            (reconstruct, f"{package}.multiarray._reconstruct"),
            (scalar, f"{package}.multiarray.scalar"),
        ]
    allowed.append((_history_statistic, "builtins.getattr"))
    torch.serialization.add_safe_globals(allowed)


def distribute_on_cpu(cfg: Config) -> None:
    """The Runner assumes CUDA when distributed. Without it, start gloo and wrap the model for CPUs."""
    if cfg.get("launcher") != "pytorch" or torch.cuda.is_available():
        return
    if not is_distributed():
        torch.distributed.init_process_group("gloo")
    cfg.model_wrapper_cfg = {
        "type": "MMDistributedDataParallel",
        "broadcast_buffers": False,
        "find_unused_parameters": cfg.get("find_unused_parameters", False),
        **(cfg.get("model_wrapper_cfg") or {}),
        "device_ids": None,
    }


def apply() -> None:
    """Apply the work-arounds that must come before any other use of MMPose."""
    warnings.filterwarnings("ignore", "pkg_resources is deprecated", module="mmengine")  # users can't act on it
    if not find_spec("mmpose"):
        raise ImportError("On this Python, MMPose is installed apart. Run: pip install --no-deps mmpose==1.3.2")
    replace_broken_xtcocotools()
    disable_broken_mmpretrain_multimodal()
    import_mmpose_models()
    fix_opencv_circles()
    allow_mmengine_checkpoints()
