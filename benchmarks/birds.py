"""Train the plain head, CLAMP and PPAP's ablation on the zoo's birds, and score them on ten unseen species.

Expects the zoo in data/zoo. Runs that have finished are not repeated.
"""

import argparse
import json
import statistics
from pathlib import Path

from mmengine import Config
from mmengine.device import get_device
from mmengine.runner import Runner

from ovkd_mmpose.engine.mixed_precision import amp_wrapper

CONFIGS = Path(__file__).parents[1] / "configs"
# Each row's config, and the ablation whose switches it takes.
ROWS = {
    "plain head": ("heatmap", None),
    "CLAMP": ("clamp", None),
    "+ attribute templates": ("ppap", "row2_attributes"),
    "+ Gaussians": ("ppap", "row3_probabilistic"),
    "+ attention fusion": ("ppap", "row4_attention"),
    "+ diversity loss: PPAP": ("ppap", None),
    "heuristic fusion": ("ppap", "fusion_heuristic"),
    "ensemble fusion": ("ppap", "fusion_ensemble"),
}
SWITCHES = ("variance", "fusion", "diversity")


def scores(method: str, ablation: str | None, seed: int, amp: bool) -> dict[str, float]:
    work_dir = Path("work_dirs/birds_amp" if amp else "work_dirs/birds", f"{ablation or method}_seed{seed}")
    results = work_dir / "unseen.scores.json"
    if not results.exists():
        cfg = Config.fromfile(CONFIGS / f"birds/{method}_dinov2s_birds.py")
        if ablation:
            head = Config.fromfile(CONFIGS / f"ablations/ppap_{ablation}.py").model.head
            cfg.model.head.update({switch: head[switch] for switch in SWITCHES})
        if amp:
            cfg.optim_wrapper.type = amp_wrapper(get_device())
        cfg.merge_from_dict(
            {"work_dir": str(work_dir), "randomness.seed": seed, "test_evaluator.outfile_prefix": f"{work_dir}/unseen"}
        )
        runner = Runner.from_cfg(cfg)
        runner.train()
        runner.test()
    return json.loads(results.read_bytes())["overall"]["scores"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--rows", type=int, nargs="+", default=range(len(ROWS)), help="counted from 0")
    parser.add_argument("--amp", action="store_true", help="train in mixed precision")
    args = parser.parse_args()
    names = [list(ROWS)[row] for row in args.rows]
    runs = [[scores(*ROWS[name], seed, args.amp) for name in names] for seed in args.seeds]
    for name, seeds in zip(names, zip(*runs, strict=True), strict=True):
        columns = ([100 * run[measure] for run in seeds] for measure in ("PCK@0.1", "PCK@0.05"))
        print(f"| {name} |", *(f"{statistics.mean(c):.1f} ({min(c):.1f} to {max(c):.1f}) |" for c in columns))


if __name__ == "__main__":
    main()
