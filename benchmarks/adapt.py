"""Time `ovkd adapt` on the zoo's 10 mouse frames, and score it on 50 later ones. Expects the zoo in data/zoo."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from ovkd_mmpose import Predictor, read_labels
from ovkd_mmpose.datasets.open_vocab import coco_samples
from ovkd_mmpose.evaluation.pck import instance_scores

ZOO = Path("data/zoo").absolute()


def score(model: str, names: list[str] | None) -> str:
    predictor, scores = Predictor(model), []
    for sample in coco_samples(read_labels(ZOO / "adapt_val.json"), training=False):
        poses = predictor.predict(sample["img_path"], "mouse", names or sample["keypoint_names"], sample["bbox"])
        errors = np.linalg.norm(poses.keypoints - sample["keypoints"], axis=2)[sample["keypoints_visible"] > 0]
        scores.append(instance_scores(errors, sample["annotated_box"], (0.05, 0.1)))
    return ", ".join(f"{key} {100 * np.mean([one[key] for one in scores]):.1f}" for key in ("PCK@0.1", "PCK@0.05"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--markers", action="store_true", help='call the points "marker1" to "marker4"')
    names = [f"marker{number}" for number in range(1, 5)] if parser.parse_args().markers else None
    with tempfile.TemporaryDirectory() as folder:
        labels = json.loads((ZOO / "adapt_train.json").read_bytes())
        labels["categories"][0]["keypoints"] = names or labels["categories"][0]["keypoints"]
        Path(folder, "labels.json").write_text(json.dumps(labels))
        command = [str(Path(sys.executable).with_name("ovkd")), "adapt", "labels.json", "--out", "model"]
        start = time.perf_counter()
        subprocess.run([*command, "--images", str(ZOO / "images")], cwd=folder, check=True)
        print(f"{time.perf_counter() - start:.0f} s")
        print(f"before: {score('ovkd-small', names)}\nafter: {score(f'{folder}/model', names)}")


if __name__ == "__main__":
    main()
