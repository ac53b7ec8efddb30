"""SLEAP's .slp, through sleap-io. Only what a person placed or corrected is a label."""

from collections import defaultdict
from pathlib import Path

from ...errors import Complain, InputError, optional
from ..coco import Coco
from .paths import find_files
from .sleap_frames import FrameFiles, written_names
from .table import LabelTable


def read_sleap(file: Path, complain: Complain, note: Complain) -> Coco:
    sleap = optional("sleap_io", "sleap")
    try:
        labels = sleap.load_slp(file, open_videos=False)
    except Exception as error:  # a damaged file raises nearly anything
        raise InputError(f"Can't read {file} as SLEAP labels: {error}") from error
    frames = defaultdict(list)
    for frame in labels.labeled_frames:
        if frame.user_instances:
            frames[frame.video].append(frame)
    if not frames and labels.labeled_frames:
        raise InputError(
            f"{file} holds only predictions. In SLEAP, double-click one to correct it and make it a label."
        )

    # Videos without labels are looked for too, so that their files are not taken for those of the same name.
    names = [name for video in labels.videos for name in written_names(video)]
    found = find_files(names, file.parents[:2], note)
    table = LabelTable(complain)
    for video, labelled in frames.items():
        try:
            files = FrameFiles(video, found, file.parent)
        except InputError as error:
            complain(f"{file}: {len(labelled)} labelled frames can't be read. {error}")
            continue
        for frame in sorted(labelled, key=lambda frame: frame.frame_idx):
            try:
                image = table.image(files.path_of(int(frame.frame_idx)))
            except InputError as error:
                complain(f"{file}: {error}")
                continue
            for instance in frame.user_instances:
                category = table.category("animal", instance.skeleton.node_names, instance.skeleton.edge_names)
                table.add(image, category, instance.numpy())
    return table.coco()
