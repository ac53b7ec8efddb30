"""A plot of where each point went, and how sure the model was."""

from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from ..files import atomic_path
from ..io.results import Entries
from .labels import one_line
from .poses import color_of

_MAX_FRAMES, _MAX_ANIMALS, _MAX_PATHS = 4000, 6, 4


def _plot_animal(row: Any, times: np.ndarray, values: np.ndarray, names: list[str], min_score: float) -> Any:
    """`values` are (frames, K, 3): x, y and score. Returns the axes of the paths."""
    texts, end = [f" {one_line(name)}".replace("$", r"\$") for name in names], max(times[-1], 1e-3)
    x, y = np.where(values[..., 2] >= min_score, values[..., :2].transpose(2, 0, 1), np.nan)
    axes = row.subplot_mosaic("px;py;ps", width_ratios=[2, 3], height_ratios=[1, 1, 2])
    for place in np.argsort(-np.nansum(values[..., 2], axis=0))[:_MAX_PATHS].tolist():
        style = dict(color=np.array(color_of(place)) / 300, linewidth=0.8, label=texts[place])
        axes["p"].plot(x[:, place], y[:, place], **style)
        axes["x"].plot(times, x[:, place], **style)
        axes["y"].plot(times, y[:, place], **style)
    for key in "xy":
        axes[key].set(ylabel=f"{key} (px)", xlim=(0, end), xticklabels=[])
    axes["x"].legend(title="surest points", loc="upper left", bbox_to_anchor=(1, 1), fontsize="small")
    edges = np.concatenate([[0], (times[:-1] + times[1:]) / 2, [end]]), np.arange(len(names) + 1)
    row.colorbar(axes["s"].pcolormesh(*edges, values[..., 2].T, vmin=0, vmax=1), label="score", pad=-0.08)
    axes["s"].set_yticks(np.arange(len(names)) + 0.5, texts, fontsize=min(9, 160 / len(names)))
    axes["s"].set(xlabel="time (s)", ylim=(len(names), 0))
    return axes["p"]


def plot_trajectories(path: Path, entries: Entries, min_score: float) -> None:
    """A row for each of the animals that are seen most. Of a long video, evenly spaced frames are drawn."""
    from matplotlib.figure import Figure  # imported late: it takes a second

    seen, length = Counter[int](), 0
    for entry in entries():
        seen.update(entry.poses.ids)
        length += 1
    ids = sorted(id_ for id_, _ in seen.most_common(_MAX_ANIMALS)) or [0]
    frames = [entry.poses for entry in islice(entries(), 0, None, -(-length // _MAX_FRAMES))]
    names, times, (width, height) = frames[0].names, np.array([poses.time for poses in frames]), entry.size

    figure = Figure(figsize=(15, 6 * len(ids)), layout="constrained")
    for id_, row in zip(ids, figure.subfigures(len(ids), squeeze=False)[:, 0], strict=True):
        values = np.full((len(frames), len(names), 3), np.nan)
        for index, poses in enumerate(frames):
            if id_ in poses.ids:
                values[index] = np.dstack([poses.keypoints, poses.scores])[poses.ids.index(id_)]
        axes = _plot_animal(row, times, values, names, min_score)
        title = f"animal {id_}, seen in {seen[id_]} of {length} frames"
        axes.set(title=title, xlim=(0, width), ylim=(height, 0), aspect="equal", xlabel="x (px)", ylabel="y (px)")
    with atomic_path(path) as scratch:
        figure.savefig(scratch, format="png")
