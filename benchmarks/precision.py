"""What each faster path costs in accuracy on the zoo's unseen species. Expects the zoo in data/zoo."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from animals import by_group, pck, read_animals

from ovkd_mmpose import Predictor, export
from ovkd_mmpose.models.bfloat16 import round_linear_layers

ZOO = Path("data/zoo").absolute()


def forms(folder: Path) -> Iterator[tuple[str, Predictor]]:
    predictor = Predictor(device="cpu")
    yield "the default", predictor
    backbone = predictor.model.estimator.backbone
    backbone.int8 = False
    yield "float32", predictor
    round_linear_layers(backbone.predicting_network)
    yield "linear layers in bfloat16", predictor
    export(folder / "int8", int8=True)
    yield "exported in int8", Predictor(folder / "int8")


def main() -> None:
    groups = by_group(read_animals(ZOO / "val_unseen.json"))
    print(f"PCK@0.1 (PCK@0.05) on {', '.join(groups)}, and the mean")
    with tempfile.TemporaryDirectory() as folder:
        for name, predictor in forms(Path(folder)):
            errors = [
                [a.errors(predictor.predict(a.path, a.species, a.names, [a.box]).keypoints[0]) for a in animals]
                for animals in groups.values()
            ]
            scores = [(pck(group), pck(group, 0.05)) for group in errors]
            scores.append((sum(s[0] for s in scores) / len(groups), sum(s[1] for s in scores) / len(groups)))
            print(f"| {name} |", *(f"{wide:.1f} ({tight:.1f}) |" for wide, tight in scores), flush=True)


if __name__ == "__main__":
    main()
