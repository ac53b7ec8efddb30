import pickle
import sys
from importlib.util import find_spec

import numpy as np
import pytest
import torch
from mmengine import Config, ConfigDict
from mmengine.logging import HistoryBuffer
from mmpose.registry import MODELS
from mmpose.visualization.opencv_backend_visualizer import OpencvBackendVisualizer

import toy
from ovkd_mmpose.compat import distribute_on_cpu


def test_xtcocotools_computes_masks():
    from xtcocotools import mask

    assert mask.area(mask.encode(np.asfortranarray(np.eye(5, dtype=np.uint8)))) == 5


@pytest.mark.skipif(bool(find_spec("mmdet") or find_spec("mmcv._ext")), reason="nothing is stood in for")
@pytest.mark.parametrize(("head", "advice"), [("RTMOHead", "install mmdet"), ("EDPoseHead", "install mmcv")])
def test_models_that_cannot_work_say_what_to_install(head, advice):
    with pytest.raises(ImportError, match=advice):
        MODELS.build(dict(type=head))
    assert not {"mmdet", "mmdet.utils", "mmcv.ops"} & sys.modules.keys()


def test_mmpretrain_backbones_build():
    vit = dict(type="mmpretrain.VisionTransformer", arch="deit-tiny", img_size=32, out_type="featmap")
    assert MODELS.build(vit)(torch.zeros(1, 3, 32, 32))[0].shape == (1, 192, 2, 2)


def test_the_opencv_visualizer_draws_circles():
    visualizer = OpencvBackendVisualizer(backend="opencv")
    visualizer.set_image(np.zeros((9, 9, 3), np.uint8))
    visualizer.draw_circles(np.array([4, 4]), radius=np.array([2]), face_colors=(255, 0, 0))
    assert visualizer.get_image()[4, :, 0].nonzero()[0].tolist() == [2, 3, 4, 5, 6]


def test_stock_checkpoints_load_with_weights_only(tmp_path):
    saved = dict(log=HistoryBuffer([1.0, 3.0], [1, 1]), sigmas=np.float32([0.5]), cfg=ConfigDict(a=np.int64(2)))
    torch.save(saved, tmp_path / "stock.pth")
    loaded = torch.load(tmp_path / "stock.pth", weights_only=True)
    assert (loaded["log"].mean(), loaded["sigmas"][0], loaded["cfg"].a) == (2.0, 0.5, 2)


def test_a_checkpoint_gets_no_other_attribute(tmp_path):
    class OtherAttribute:
        def __reduce__(self):
            return getattr, (HistoryBuffer, "update")

    torch.save(OtherAttribute(), tmp_path / "odd.pth")
    with pytest.raises((ValueError, pickle.UnpicklingError), match="not plain data"):
        torch.load(tmp_path / "odd.pth", weights_only=True)


@pytest.mark.parametrize(("launcher", "cuda"), [("none", False), ("pytorch", True)])
def test_gloo_is_only_for_distributed_cpu_runs(monkeypatch, launcher, cuda):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    cfg = Config(dict(launcher=launcher))
    distribute_on_cpu(cfg)
    assert "model_wrapper_cfg" not in cfg
    assert not torch.distributed.is_initialized()


def test_import_registers_our_parts_replaces_none_and_stays_offline():
    program = """
import sys
def no_network(event, arguments):
    assert event not in ("socket.connect", "socket.getaddrinfo"), arguments
sys.addaudithook(no_network)

from mmengine.registry import Registry
register, forced = Registry._register_module, []
def spy(self, module, module_name=None, force=False):
    if module.__module__.startswith("ovkd_mmpose") and module.__name__ in self:
        forced.append(module)
    register(self, module, module_name, force)
Registry._register_module = spy

import ovkd_mmpose
from mmpose.registry import DATASETS, METRICS, MODELS
assert "KDSMHead" in MODELS and "MP78Dataset" in DATASETS and "OpenVocabPCK" in METRICS
print(forced)
"""
    assert toy.run(sys.executable, "-c", program, HF_HUB_OFFLINE="0").stdout.strip() == "[]"
