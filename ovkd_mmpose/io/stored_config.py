"""Reading the config that came with a model, and so may be a stranger's, into plain and typed values.

A component is a mapping whose `type` names a registered class. Its other entries are read by that class's
constructor: as the annotated types where the class is ours, and as numbers and bare words where it is OpenMMLab's.
So a new component of ours needs only its annotations. Its `weights` or `name` says where a pretrained network is.
"""

import ast
import inspect
import re
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

from mmpose.registry import KEYPOINT_CODECS, MODELS, TRANSFORMS
from mmpretrain.registry import MODELS as MMPRETRAIN_MODELS
from pydantic import ConfigDict, TypeAdapter, ValidationError

from ..errors import InputError

_SCOPES = ("mmpose", "mmpretrain", "mmcv", "mmengine")
# Networks, layers, codecs and crops. OpenMMLab's other components include wrappers that fetch and run code.
_OFFERED_BY_LIBRARIES = (
    "mmcv.cnn.bricks.",
    "mmpose.codecs.",
    "mmpose.datasets.transforms.common_transforms.GetBBoxCenterScale",
    "mmpose.datasets.transforms.loading.",
    "mmpose.datasets.transforms.topdown_transforms.",
    "mmpose.models.backbones.",
    "mmpose.models.data_preprocessors.",
    "mmpose.models.necks.",
    "mmpretrain.models.backbones.",
    "mmpretrain.models.necks.",
    "mmpretrain.models.utils.norm.",
    "torch.nn.",
)
_DOWNLOADERS = ("TIMMBackbone",)
_START_OF_TRAINING = ("init_cfg", "pretrained")  # the stored weights take their place
_NAMES_A_NETWORK = ("weights", "name")
_BARE_WORDS = re.compile(r"([\w -]|(?<=\d)\.(?=\d))*")  # "regnetx_1.6gf", but no file, address or Python name
_ADDRESS = re.compile(r"(?!hf://)[\w-]{2,}:.*//.*", re.DOTALL)


class _Untyped:
    """Stands for the annotation of a library's parameter, which is missing or can't be relied on."""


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


def is_ours(component: type) -> bool:
    return component.__module__.partition(".")[0] == __name__.partition(".")[0]


def _is_of_a_library(component: type) -> bool:
    """Whether it is OpenMMLab's or PyTorch's. What is neither theirs nor ours, the program has registered itself."""
    return component.__module__.startswith(("mm", "torch."))


def _is_offered(component: type) -> bool:
    if not _is_of_a_library(component):
        return True
    full_name = f"{component.__module__}.{component.__name__}"
    return full_name.startswith(_OFFERED_BY_LIBRARIES) and component.__name__ not in _DOWNLOADERS


def _registered_class(name: str, in_mmpretrain: bool) -> type | None:
    """The class of that name, if a stored model may have it. `Registry.get` would import any name that it lacks."""
    registries = [MODELS, TRANSFORMS, KEYPOINT_CODECS, MODELS.root]
    if in_mmpretrain:
        MMPRETRAIN_MODELS.import_from_location()
        registries.insert(0, MMPRETRAIN_MODELS)
    namesakes = [registry.module_dict[name] for registry in registries if name in registry.module_dict]
    return namesakes[0] if namesakes and all(map(_is_offered, namesakes)) else None


@cache
def _parameters(component: type) -> dict[str, Any]:
    """The annotation of each parameter of one of our classes, with those that it passes on to its base class."""
    annotations: dict[str, Any] = {}
    constructors = [(base, vars(base)["__init__"]) for base in component.__mro__ if "__init__" in vars(base)]
    for base, constructor in constructors:
        hints = get_type_hints(constructor) if is_ours(base) else {}
        parameters = list(inspect.signature(constructor).parameters.values())[1:]
        for parameter in parameters:
            if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                annotations.setdefault(parameter.name, hints.get(parameter.name, _Untyped))
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
            break
    return annotations


def _as_type(value: Any, annotation: Any, place: str) -> Any:
    try:
        return TypeAdapter(annotation, config=ConfigDict(arbitrary_types_allowed=True)).validate_python(value)
    except ValidationError as error:
        raise InputError(f"its config has {value!r} for `{place}`. {error.errors()[0]['msg']}.") from error


def _network_source(name: str, folder: Path, place: str) -> str:
    """Where a pretrained network is: in the model's own folder, elsewhere on this computer, or on the hub."""
    if _ADDRESS.fullmatch(name):
        own_copy = folder / "pretrained" / Path(name).name
        if not own_copy.is_file():
            raise InputError(
                f"its config has the address {name} for `{place}`, and only the Hugging Face Hub is asked for "
                f"weights. If you trust that address, save its file as {own_copy}."
            )
        return str(own_copy)
    return str(folder / name) if (folder / name).exists() and not Path(name).is_absolute() else name


class ConfigReader:
    """Makes new configs of only those values that it has understood.

    Args:
        folder: the model's own, where its pretrained networks are looked for first.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def component(self, stored: dict[str, Any], place: str, in_mmpretrain: bool = False) -> dict[str, Any]:
        """The config of one component. `place` says where it is in the stored config, such as "model.head"."""
        prefix, _, name = str(stored.get("type")).rpartition(".")
        scopes = (prefix or "mmpose", stored.get("_scope_", "mmpose"))
        in_mmpretrain = in_mmpretrain or "mmpretrain" in scopes
        found = _registered_class(name, in_mmpretrain)
        if found is None or not all(scope in _SCOPES for scope in scopes):
            raise InputError(
                f"its config has {stored.get('type')!r} of {scopes[1]} for `{place}`, which is no component that a "
                "stored model may have."
            )
        config = {}
        for key, value in stored.items():
            if key in ("type", "_scope_"):
                config[key] = value
            elif key not in _START_OF_TRAINING:
                config[key] = self._argument(found, key, value, f"{place}.{key}", in_mmpretrain)
        return config

    def _argument(self, owner: type, key: str, value: Any, place: str, in_mmpretrain: bool) -> Any:
        if not is_ours(owner):
            return self._data(value, place, _is_of_a_library(owner), in_mmpretrain)
        annotation = _parameters(owner).get(key)
        if annotation is None:
            raise InputError(f"its config has `{place}`, which a {owner.__name__} doesn't take.")
        if annotation is _Untyped:
            return self._data(value, place, True, in_mmpretrain)
        typed = _as_type(self._data(value, place, False, in_mmpretrain), annotation, place)
        if key in _NAMES_A_NETWORK and isinstance(typed, str):
            return _network_source(typed, self.folder, place)
        return typed

    def _data(self, value: Any, place: str, words_only: bool, in_mmpretrain: bool) -> Any:
        """Numbers, text and components, in lists and mappings of any depth."""
        if isinstance(value, dict) and "type" in value:
            return self.component(value, place, in_mmpretrain)
        if isinstance(value, dict):
            if directive := next((key for key in value if str(key).startswith("_")), None):
                raise InputError(f"its config has `{place}.{directive}`, which is an order to mmengine and no value.")
            return {key: self._data(item, f"{place}.{key}", words_only, in_mmpretrain) for key, item in value.items()}
        if isinstance(value, list | tuple):
            items = [self._data(item, f"{place}.{n}", words_only, in_mmpretrain) for n, item in enumerate(value)]
            return type(value)(items)
        if isinstance(value, str):
            is_plain = not words_only or bool(_BARE_WORDS.fullmatch(value))
        else:
            is_plain = value is None or isinstance(value, bool | int | float)
        if not is_plain:
            raise InputError(f"its config has {value!r} for `{place}`, where only numbers and bare words may be.")
        return value
