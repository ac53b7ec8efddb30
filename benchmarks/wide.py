"""Time whole jobs through each interface, small and large, with the peak memory of each command. Needs GNU time."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.logging import MMLogger
from PIL import Image
from timing import NAMES, hardware, median_seconds

from ovkd_mmpose import Predictor, export, model_files, set_prompts
from ovkd_mmpose.app.analysis import Analyst
from ovkd_mmpose.datasets import OpenVocabDataset
from ovkd_mmpose.evaluation import OpenVocabPCK
from ovkd_mmpose.files import write_json
from ovkd_mmpose.io.images import SAMPLE_PHOTO, read_image
from ovkd_mmpose.io.video import Video, write_video
from ovkd_mmpose.vocabulary import Prompts

# isort: split
from mmpose.apis import inference_topdown, init_model

BOX = [0, 0, 400, 299]


def report(name: str, call: Callable[[], Any], rounds: int = 3) -> float:
    seconds = median_seconds({name: call}, rounds)[name]
    print(f"{name:58}{seconds:8.2f} s", flush=True)
    return seconds


def command(name: str, line: str) -> float:
    program, *words = line.split()
    timed = ["time", "--format=%e %M", str(Path(sys.executable).with_name(program)), *words]
    seconds, kilobytes = map(float, subprocess.run(timed, capture_output=True, check=True).stderr.split()[-2:])
    print(f"{name:58}{seconds:8.2f} s{kilobytes / 1e6:6.2f} GB", flush=True)
    return seconds


def write_labels(path: str, count: int) -> None:
    points = (
        np.column_stack([np.random.default_rng(0).uniform(0, 299, (17, 2)).round(1), np.full(17, 2)]).ravel().tolist()
    )
    images = [dict(id=n, file_name=str(SAMPLE_PHOTO), width=451, height=300) for n in range(count)]
    animals = [dict(id=n, image_id=n, category_id=n % 50, bbox=BOX, keypoints=points) for n in range(count)]
    write_json(
        path,
        dict(
            images=images, annotations=animals, categories=[dict(id=n, name="cat", keypoints=NAMES) for n in range(50)]
        ),
    )


def photos() -> None:
    cat, predictor = read_image(SAMPLE_PHOTO), Predictor()
    Image.fromarray(cat).resize((6000, 4000)).save("large.jpg")
    report("Python: a photo, no box", lambda: predictor.predict(SAMPLE_PHOTO, "cat", NAMES))
    report("Python: a 24-megapixel JPEG, no box", lambda: predictor.predict("large.jpg", "cat", NAMES))
    for count in (5, 50):
        report(f"Python: {count} boxes", lambda count=count: predictor.predict(cat, "cat", NAMES, [BOX] * count), 1)  # type: ignore[misc]
    model = init_model(*model_files(), device=predictor.device)
    set_prompts(model, "cat", NAMES)
    report("inference_topdown: 50 boxes", lambda: inference_topdown(model, cat, [BOX] * 50), 1)
    page = Analyst(predictor, Path())
    report(
        "the page's handler: a photo that it has seen", lambda: page(SAMPLE_PHOTO, "cat", "", 1, lambda items, _: items)
    )
    command("ovkd predict: one photo", f"ovkd predict {SAMPLE_PHOTO} --species cat --out a")
    command(
        "ovkd predict: one photo, new words", f"ovkd predict {SAMPLE_PHOTO} --species cat --keypoints muzzle --out b"
    )
    command("ovkd predict: a 24-megapixel JPEG", "ovkd predict large.jpg --species cat --out c")
    write_labels("test.json", 200)
    options = "--cfg-options test_dataloader.dataset.ann_file=test.json --data-root ."
    command("mim test: 200 animals", f"mim test ovkd_mmpose ovkd_small.py --checkpoint ovkd-small --gpus 0 {options}")


def annotations() -> None:
    for count in (15_000, 150_000):
        write_labels("many.json", count)
        start = time.perf_counter()
        dataset = OpenVocabDataset("many.json", test_mode=True)
        loaded, metric, prompts = time.perf_counter(), OpenVocabPCK(), Prompts("cat", tuple(NAMES))
        for sample in map(dataset.get_data_info, range(count)):
            guess = dict(keypoints=sample["keypoints"] + 9, keypoint_scores=sample["keypoints_visible"])
            metric.process(None, [sample | dict(prompts=prompts, gt_instances=sample, pred_instances=guess)])
        metric.compute_metrics(metric.results)
        print(f"{count} annotations: loading {loaded - start:.1f} s, scoring {time.perf_counter() - loaded:.1f} s")


def streams(images: int, video: Path) -> None:
    export("fast", species="cat", int8=True, bake=True)
    predictor, cat = Predictor("fast"), read_image(SAMPLE_PHOTO)
    report("Python, exported: 50 boxes", lambda: predictor.predict(cat, "cat", boxes=[BOX] * 50))
    network: Any = predictor.model.estimator
    bare = report("the bare graph: 100 crops", lambda: network._run(np.stack([cat[:196, :196]] * 100), {}), 5) / 100
    source, jobs = Video(video), {}
    for count in (1, images // 10, images):
        Path(f"in{count}").mkdir()
        for number in range(count):
            Path(f"in{count}/{number}.jpg").symlink_to(SAMPLE_PHOTO)
        write_json(f"{count}.json", {f"{number}.jpg": [BOX] for number in range(count)})
        jobs["images", count] = f"in{count} --boxes {count}.json"
    for count in (1, 100, 1000):
        frames = source.frames(lambda number, count=count: number < count)  # type: ignore[misc]
        write_video(Path(f"{count}.mp4"), frames, source.require_rate())
        jobs["frames", count] = f"{count}.mp4"
    seconds = {}
    for (kind, count), inputs in jobs.items():
        line = f"ovkd predict {inputs} --species cat --model fast --no-pictures --out {kind}{count}"
        seconds[count] = command(f"ovkd predict, exported: {count} {kind}", line)
        if count > 1:
            each = (seconds[count] - seconds[1]) / (count - 1)
            print(f"  after starting, {1 / each:.1f} a second: {bare / each:.0%} of the bare graph's rate")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path, help="of one animal, with at least 1,000 frames")
    parser.add_argument("--images", type=int, default=5000)
    parser.add_argument("--parts", nargs="+", default=["photos", "annotations", "streams"])
    args = parser.parse_args()
    video = args.video.absolute()
    parts = dict(photos=photos, annotations=annotations, streams=lambda: streams(args.images, video))
    print(hardware())
    MMLogger.get_instance("benchmark", log_level="ERROR")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in args.parts:
            parts[part]()  # type: ignore[operator]


if __name__ == "__main__":
    main()
