"""A table of labels as H5, in either of the layouts that pandas has written for DeepLabCut.

`pandas.read_hdf` is not used, because it unpickles parts of the file: a downloaded project could run any code.
"""

import io
import pickle
from pathlib import Path
from typing import Any, NamedTuple

import h5py
import numpy as np

from ....errors import Complain, InputError
from ..paths import portable
from .sheet import Column, Sheet

Label = tuple[str, ...]  # of a row or a column, with a word for each level


class _Block(NamedTuple):
    """Some of a table's columns, which pandas stores together because they have one type."""

    columns: list[Label]
    values: np.ndarray


class _PlainUnpickler(pickle.Unpickler):
    """Reads lists, tuples and text, and nothing that could run."""

    def find_class(self, module: str, name: str) -> Any:
        raise ValueError(f"it holds the Python object {module}.{name}, which is not safe to load")


def _words(stored: np.ndarray) -> list[str]:
    return [word.decode() if isinstance(word, bytes) else str(word) for word in stored.tolist()]


def _array(dataset: h5py.Dataset) -> np.ndarray:
    if dataset.dtype.kind == "O":
        raise ValueError("it holds Python objects in place of numbers, which are not safe to load")
    is_empty = "shape" in dataset.attrs  # pandas then stores a placeholder
    return np.zeros(0, int) if is_empty else dataset[()]


def _labels(group: h5py.Group, axis: str) -> list[Label]:
    """Return the labels along an axis. Where it has several levels, each is stored as words and places among them."""
    if axis in group:
        return [(word,) for word in _words(_array(group[axis]))]
    levels = []
    for level in range(group.attrs[f"{axis}_nlevels"]):
        words = [*_words(_array(group[f"{axis}_level{level}"])), ""]  # the place -1 stands for no word
        levels.append([words[place] for place in _array(group[f"{axis}_label{level}"])])
    return list(zip(*levels, strict=True))


def _fixed_layout(group: h5py.Group) -> tuple[list[Label], list[Label], list[_Block]]:
    blocks = [
        _Block(_labels(group, f"block{number}_items"), _array(group[f"block{number}_values"]))
        for number in range(group.attrs["nblocks"])
    ]
    return _labels(group, "axis1"), _labels(group, "axis0"), blocks


def _table_layout(group: h5py.Group) -> tuple[list[Label], list[Label], list[_Block]]:
    def unpickled(stored: bytes) -> Any:
        return _PlainUnpickler(io.BytesIO(stored)).load()

    table = group["table"]
    blocks = [
        _Block(unpickled(table.attrs[f"{name}_kind"]), table[name]) for name in unpickled(group.attrs["values_cols"])
    ]
    ((_, columns),) = unpickled(group.attrs["non_index_axes"])
    return [(word,) for word in _words(table["index"])], columns, blocks


def _column(label: Label) -> Column:
    if len(label) not in (3, 4):
        raise ValueError("its columns are not labelled by scorer, bodyparts and coords")
    *_, part, coord = map(str, label)
    return Column(str(label[1]) if len(label) == 4 else "", part, coord)


def read_h5_sheet(file: Path, complain: Complain) -> Sheet:
    try:
        with h5py.File(file, "r") as content:
            groups = [group for group in content.values() if "pandas_type" in group.attrs]
            if len(groups) != 1:
                raise ValueError(f"it holds {len(groups)} tables of pandas, not one")
            rows, labels, blocks = (_table_layout if "table" in groups[0] else _fixed_layout)(groups[0])
        by_label = {
            label: values
            for block in blocks
            for label, values in zip(block.columns, block.values.reshape(len(rows), len(block.columns)).T, strict=True)
        }
        columns = list(map(_column, labels))
        values = np.column_stack([by_label[label] for label in labels]).astype(float)
    except Exception as error:  # a damaged file raises nearly anything
        raise InputError(f"Can't read {file} as a DeepLabCut table: {error}.") from error

    first_rows: dict[str, int] = {}
    for number, row in enumerate(rows):
        image = portable("/".join(filter(None, row)))
        if first_rows.setdefault(image, number) != number:
            complain(f"{file}, row {number + 1}: {image} has an earlier row.")
    return Sheet(file, columns, list(first_rows), values[list(first_rows.values())])
