"""SLEAP's .slp, through sleap-io, which holds all frames in memory."""

from functools import cache
from pathlib import Path

from ...errors import optional
from ...files import atomic_path
from .entries import Entries, distinct_places, survey


def write_sleap(path: Path, entries: Entries) -> None:
    sleap = optional("sleap_io", "sleap")
    example, ids = survey(entries)
    names, places = example.poses.names, distinct_places(example.poses.names)
    edges = dict.fromkeys((names[a], names[b]) for a, b in example.poses.edges if names[a] != names[b])
    skeleton = sleap.Skeleton([names[place] for place in places], list(edges), name=example.poses.species)
    tracks = {} if example.poses.frame is None else {id_: sleap.Track(f"animal{id_}") for id_ in ids}
    video_of = cache(lambda source: sleap.Video.from_filename(str(source.absolute())))

    frames = []
    for source, _, poses, *_ in entries():
        instances = [
            sleap.PredictedInstance.from_numpy(points[places], skeleton, scores[places], scores.mean(), tracks.get(id_))
            for id_, points, scores in zip(poses.ids, poses.keypoints, poses.scores, strict=True)
        ]
        frames.append(sleap.LabeledFrame(video_of(source), poses.frame or 0, instances))
    with atomic_path(path) as scratch:
        labels = sleap.Labels(frames, skeletons=[skeleton], tracks=list(tracks.values()))
        sleap.save_slp(labels, str(scratch), verbose=False)
