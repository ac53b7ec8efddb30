"""The pictures that are made from a video's result."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..io.results import Entries, Writer
from ..io.video import Frame, Video, write_video
from ..visualization import draw_frame, plot_trajectories

CLIP, PLOT = ".pose.mp4", ".plot.png"


def video_pictures(min_score: float, fps: float | None = None) -> dict[str, Writer]:
    """The writers of the plot and of the drawn video, by their files' endings. `fps` is as for `Video`."""

    def plot(path: Path, entries: Entries) -> None:
        plot_trajectories(path, entries, min_score)

    def clip(path: Path, entries: Entries) -> None:
        video = Video(next(iter(entries())).source, fps)

        def drawn() -> Iterator[Frame]:
            for entry, frame in zip(entries(), video.frames(), strict=False):
                yield frame._replace(image=np.asarray(draw_frame(frame.image, entry.poses, min_score)))

        write_video(path, drawn(), video.require_rate())

    return {PLOT: plot, CLIP: clip}
