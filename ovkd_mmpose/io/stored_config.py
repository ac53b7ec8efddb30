"""A config that came with a model, and so may be a stranger's. Nothing that it says may run code."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from mmpose.registry import KEYPOINT_CODECS, MODELS, TRANSFORMS

from ..errors import InputError

_REGISTERED_NAME = re.compile(r"((mmpose|mmpretrain|mmcv|mmengine)\.)?[A-Z]\w*")
# OpenMMLab also registers wrappers that fetch and run code. These modules have none.
_TRUSTED = re.compile(
    r"mmpose\.(codecs|models\.(backbones|necks|data_preprocessors)|datasets\.transforms\.(loading|topdown))"
    r"|mmpose\.datasets\.transforms\.common_transforms\.GetBBoxCenterScale"
    r"|mmpretrain\.models\.(necks|backbones\.(?!timm))|mmcv\.cnn|(?!mm)"
)
# mmengine imports or runs what these name.
_CODE_KEYS: dict[str, list[Any]] = {
    "_base_": [],
    "from_file": [],
    "custom_imports": [{"imports": ["ovkd_mmpose"]}],
    "_scope_": ["mmpose", "mmpretrain"],
    "default_scope": ["mmpose"],
}


class _DictCalls(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        if not (isinstance(node.func, ast.Name) and node.func.id == "dict"):
            return node
        if node.args:
            return self.visit(node.args[0])
        return ast.Dict([ast.Constant(k.arg) for k in node.keywords], [self.visit(k.value) for k in node.keywords])


def parse_config(text: str) -> dict[str, Any]:
    """mmengine keeps a checkpoint's config as Python. This reads its values, and runs none of it."""
    statements: Any = ast.parse(text).body
    return {line.targets[0].id: ast.literal_eval(_DictCalls().visit(line.value)) for line in statements}


def _items(value: Any, but: str = "") -> Iterator[tuple[Any, Any]]:
    """Every key and its value, at any depth."""
    if isinstance(value, dict):
        yield from value.items()
        value = [item for key, item in value.items() if key != but]
    for item in value if isinstance(value, list | tuple) else ():
        yield from _items(item, but)


def _is_trusted(name: str) -> bool:
    """A class that the program has registered itself is its own business."""
    for registry in (MODELS, TRANSFORMS, KEYPOINT_CODECS):
        if "." in name or name in registry.module_dict or name in registry.root.module_dict:
            found = registry.get(name)
            return found is not None and bool(_TRUSTED.match(f"{found.__module__}.{found.__name__}"))
    return False


def check_config(config: dict[str, Any], whole: bool) -> None:
    """Check the model and its test pipeline, which is all that `Predictor` builds; or the `whole`, for MMPose."""
    built = [config["model"], config["test_dataloader"]["dataset"]["pipeline"]]
    for key, value in _items(config if whole else built):
        if value not in _CODE_KEYS.get(key, [value]):
            raise InputError(f"its config has `{key}`, which could run code.")
        if key == "type" and not _REGISTERED_NAME.fullmatch(str(value)):
            raise InputError(f"its config names {value!r}, which is no registered component.")
    for key, value in _items(built, but="init_cfg"):  # only training initialises weights
        if key == "type" and not _is_trusted(value):
            raise InputError(f"its config names {value!r}, which is no component that a model of ovkd_mmpose may have.")
