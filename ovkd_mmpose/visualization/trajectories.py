"""A plot of where each point went, and how sure the model was."""

from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np

from ..files import atomic_path
from ..io.results import Entries
from .labels import one_line
from .poses import color_of

_MAX_FRAMES, _MAX_ANIMALS = 4000, 6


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

    figure = Figure(figsize=(15, 5 * len(ids)), layout="constrained")
    for id_, row in zip(ids, figure.subfigures(len(ids), squeeze=False)[:, 0], strict=True):
        values = np.full((len(frames), len(names), 3), np.nan)
        for index, poses in enumerate(frames):
            if id_ in poses.ids:
                values[index] = np.dstack([poses.keypoints, poses.scores])[poses.ids.index(id_)]
        x, y = np.where(values[..., 2] >= min_score, values[..., :2].transpose(2, 0, 1), np.nan)
        axes = row.subplot_mosaic("px;py;ps", width_ratios=[2, 3])
        for place, name in enumerate(names):
            style = dict(color=np.array(color_of(place)) / 300, linewidth=0.7)
            axes["p"].plot(x[:, place], y[:, place], **style)
            for key, series in (("x", x), ("y", y), ("s", values[..., 2])):
                axes[key].plot(times, series[:, place], label=f" {one_line(name)}".replace("$", r"\$"), **style)
        title = f"animal {id_}, seen in {seen[id_]} of {length} frames"
        axes["p"].set(title=title, xlim=(0, width), ylim=(height, 0), aspect="equal", xlabel="x (px)", ylabel="y (px)")
        axes["s"].axhline(min_score, color="grey", linestyle=":")
        axes["s"].set(ylim=(0, 1.02), xlabel="time (s)")
        for key, label in (("x", "x (px)"), ("y", "y (px)"), ("s", "score")):
            axes[key].set(ylabel=label, xlim=(0, max(times[-1], 1e-3)))
        row.legend(handles=axes["x"].lines, loc="outside right upper", ncols=-(-len(names) // 22), fontsize="small")
    with atomic_path(path) as scratch:
        figure.savefig(scratch, format="png")
