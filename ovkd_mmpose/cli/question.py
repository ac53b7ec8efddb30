"""What one `ovkd predict` asks of every input, and whether an earlier result answers it."""

import argparse
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..inference import Predictor
from ..io.boxes import BoxFile, Listing
from ..io.coco import Record
from ..io.model_files import DEFAULT_MODEL, model_path
from ..io.provenance import PRESENTATION, Provenance, boxes_digest, file_digest, model_digest
from ..io.results.coco import category_names, places_in_category_order
from ..io.video import Video
from ..vocabulary import normalize_name
from ..vocabulary.skeletons import Skeleton, listed_skeleton, named_skeletons
from .files import Task

_WAYS_OUT = "Give the same input and settings, or another --out, or start again with --overwrite in place of --resume."


class Question:
    """The model, the keypoints, the boxes and the settings of a run.

    `asked` is the skeleton to give to the predictor. It is None if the predictor is to choose the usual one.
    """

    def __init__(
        self, args: argparse.Namespace, predictor: Predictor, box_file: BoxFile | None, tasks: Sequence[Task]
    ) -> None:
        self.args, self.box_file = args, box_file
        self.asked = predictor.asked(args.species, args.keypoints, args.skeleton)
        if "coco" in (args.format or ()):
            self._fit_coco_categories(predictor, tasks)
        self._known = self.asked or listed_skeleton(args.species)
        self._model = model_digest(model_path(args.model))
        self._finder = model_digest(model_path(DEFAULT_MODEL))
        is_folder = args.detector and Path(args.detector).is_dir()
        self._detector = model_digest(Path(args.detector)) if is_folder else args.detector

    def listing(self, task: Task) -> Listing:
        return self.box_file.listing_for(task.source) if self.box_file else Listing(None)

    def _fit_coco_categories(self, predictor: Predictor, tasks: Sequence[Task]) -> None:
        """Results for a COCO file need its categories' keypoints, which replace a default that lacks any of them."""
        species = self.args.species
        listings = (self.listing(task) for task in tasks)
        categories = {category["id"]: category for listing in listings for category in listing.categories}
        needed = {normalize_name(name): name for category in categories.values() for name in category_names(category)}
        if self.asked:
            for category in categories.values():
                places_in_category_order(category, self.asked.names)
            return
        usual = listed_skeleton(species)
        if needed.keys() - {normalize_name(name) for name in (usual.names if usual else ())}:
            self.asked = predictor.asked(species, list(needed.values()), None)

    def provenance(self, task: Task) -> Provenance:
        """This reads the whole input."""
        args, known = self.args, self._known
        return Provenance(
            input=file_digest(task.source),
            model=self._model,
            finder=self._finder,
            detector=self._detector,
            detect_every=args.detect_every if task.is_video and args.detector else None,
            fps=args.fps if args.fps and task.is_video and Video(task.source).is_raw else None,
            boxes=boxes_digest(self.listing(task).boxes),
            species=args.species,
            names=known.names if known else None,
            prompts=known.prompts if known else None,
            edges=known.edges if known else None,
            smooth=args.smooth if task.is_video else None,
            min_score=args.min_score,
        )

    def skeleton_to_go_on(self, earlier_names: Collection[tuple[str, ...]]) -> Skeleton | None:
        """What to ask next. Where an animal's looks chose the skeleton, other pictures must not choose another."""
        if self._known or not earlier_names:
            return self.asked
        for skeleton in named_skeletons().values():
            if set(earlier_names) == {skeleton.names}:
                return skeleton
        raise InputError(f"The results in {self.args.out} can't be resumed: their skeletons differ. {_WAYS_OUT}")


def check_same(result: Path, content: Record, now: Provenance, may_present_again: bool) -> bool:
    """Refuse to resume from a result of something else, saying what differs.

    Returns whether its tables and pictures are out of date, which is refused too unless `may_present_again`.
    """
    stored: Any = content.get("settings")
    if not isinstance(stored, dict) or "input" not in stored:
        raise InputError(
            f"{result} can't be resumed: it doesn't record its input and model, as results of ovkd 0.1 don't. "
            "Choose another --out, or start again with --overwrite in place of --resume."
        )
    differences = now.differences(stored)
    if "names" in differences:  # these follow from the names
        differences.pop("prompts", None)
        differences.pop("edges", None)
    made_with = "; with ".join(differences.values())
    if differences.keys() - PRESENTATION:
        raise InputError(f"{result} can't be resumed: it was made with {made_with}. {_WAYS_OUT}")
    if differences and not may_present_again:
        raise InputError(
            f"The files beside {result} were made with {made_with}. Give the same, or add --overwrite to replace them."
        )
    return bool(differences)
