"""What MMPose uses of xtcocotools, on top of pycocotools, where the former has no wheel."""

import sys
from types import ModuleType
from typing import Any

import numpy as np
from pycocotools import coco, cocoeval, mask


class COCO(coco.COCO):
    def loadRes(self, resFile: Any) -> Any:
        self.dataset.setdefault("info", {})  # some releases of pycocotools insist on it
        return super().loadRes(resFile)


class COCOeval(cocoeval.COCOeval):
    """OKS with any sigmas. The whole-body and CrowdPose variants are xtcocotools' own."""

    def __init__(
        self, cocoGt: Any, cocoDt: Any, iouType: str = "keypoints", sigmas: Any = None, use_area: bool = True
    ) -> None:
        if iouType != "keypoints":
            raise ImportError(f"Scoring {iouType} needs xtcocotools, which has wheels only up to Python 3.11.")
        super().__init__(cocoGt, cocoDt, iouType)
        if sigmas is not None:
            self.params.kpt_oks_sigmas = np.asarray(sigmas)
        for annotation in cocoGt.anns.values():
            annotation["num_keypoints"] = np.count_nonzero(np.array(annotation["keypoints"][2::3]) > 0)
            if not use_area or "area" not in annotation:
                annotation["area"] = 0.53 * annotation["bbox"][2] * annotation["bbox"][3]


def install() -> None:
    package = sys.modules["xtcocotools"] = ModuleType("xtcocotools")
    for name, module in dict(coco=sys.modules[__name__], cocoeval=sys.modules[__name__], mask=mask).items():
        sys.modules[f"xtcocotools.{name}"] = vars(package)[name] = module
