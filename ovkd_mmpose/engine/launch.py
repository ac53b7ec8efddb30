"""The command lines of tools/train.py and tools/test.py: a config and arguments become a stock Runner."""

import argparse
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch
from mmengine.config import Config, DictAction
from mmengine.registry import init_default_scope
from mmengine.runner import Runner
from mmpose.registry import DATASETS

from ..compat import distribute_on_cpu
from ..errors import InputError, exit_on_input_error
from ..io.model_files import SHIPPED_MODELS
from .checkpoints import latest_checkpoint
from .mixed_precision import amp_wrapper


def _parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("config", type=Path)
    parser.add_argument("--work-dir", help="for logs, checkpoints and results; by default work_dirs/<config>")
    parser.add_argument("--cfg-options", nargs="+", action=DictAction, default={}, metavar="KEY=VALUE")
    parser.add_argument("--data-root", help="the data_root of every dataset in the config")
    parser.add_argument("--launcher", choices=["none", "pytorch", "slurm", "mpi"], default="none")
    parser.add_argument("--local-rank", "--local_rank", type=int, default=0, help=argparse.SUPPRESS)
    return parser


def _config(args: argparse.Namespace) -> Config:
    os.environ.setdefault("LOCAL_RANK", str(args.local_rank))
    if not args.config.is_file():
        raise InputError(f"The config {args.config.absolute()} is missing.")
    cfg = Config.fromfile(args.config)
    for loader in ("train_dataloader", "val_dataloader", "test_dataloader"):
        if args.data_root and cfg.get(loader):
            cfg[loader].dataset.data_root = args.data_root
    cfg.merge_from_dict(args.cfg_options)
    cfg.launcher = args.launcher
    cfg.work_dir = args.work_dir or cfg.get("work_dir") or str(Path("work_dirs", args.config.stem))
    return cfg


@contextmanager
def _runner(cfg: Config, loaders: Sequence[str]) -> Iterator[Runner]:
    # The Runner builds the model first, which may download encoders. Missing data should stop it sooner.
    init_default_scope(cfg.get("default_scope", "mmpose"))
    for loader in loaders:
        if cfg.get(loader):
            DATASETS.build(cfg[loader].dataset)
    distribute_on_cpu(cfg)
    yield Runner.from_cfg(cfg)
    if torch.distributed.is_available() and torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()


@exit_on_input_error()
def train(argv: Sequence[str] | None = None) -> None:
    parser = _parser("Train a model.")
    parser.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="CHECKPOINT",
        help="go on; by default from the latest checkpoint",
    )
    parser.add_argument("--no-validate", action="store_true")
    parser.add_argument("--amp", action="store_true", help="mixed precision, on GPUs and processors with bfloat16")
    parser.add_argument("--auto-scale-lr", action="store_true", help="scale the learning rate with the batch")
    args = parser.parse_args(argv)

    cfg = _config(args)
    latest = latest_checkpoint(Path(cfg.work_dir))
    if args.resume or (args.resume is not None and latest):
        cfg.resume, cfg.load_from = True, args.resume or str(latest)
    elif latest and not cfg.get("resume"):
        raise InputError(
            f"{cfg.work_dir} holds an earlier run, whose checkpoints this one would overwrite. "
            "Add --resume to continue it, or choose another --work-dir."
        )
    if args.no_validate:
        cfg.val_cfg = cfg.val_dataloader = cfg.val_evaluator = None
    if args.amp:
        cfg.optim_wrapper.type = amp_wrapper("cuda" if torch.cuda.is_available() else "cpu")
    if args.auto_scale_lr:
        cfg.merge_from_dict({"auto_scale_lr.enable": True})
    with _runner(cfg, ["train_dataloader", "val_dataloader"]) as runner:
        runner.train()


@exit_on_input_error()
def test(argv: Sequence[str] | None = None) -> None:
    parser = _parser("Score a checkpoint.")
    parser.add_argument("checkpoint", help=f"a file, or {' or '.join(SHIPPED_MODELS)}")
    parser.add_argument("--show-dir", help="draw the predictions into this folder")
    args = parser.parse_args(argv)

    cfg = _config(args)
    if "://" not in args.checkpoint and args.checkpoint not in SHIPPED_MODELS and not Path(args.checkpoint).is_file():
        raise InputError(f"The checkpoint {Path(args.checkpoint).absolute()} is missing.")
    cfg.resume, cfg.load_from = False, args.checkpoint
    if args.show_dir:
        cfg.default_hooks.visualization.update(enable=True, out_dir=args.show_dir, interval=1)
    for metric in cfg.test_evaluator if isinstance(cfg.test_evaluator, list) else [cfg.test_evaluator]:
        if metric.get("type") == "OpenVocabPCK":
            name = Path(cfg.test_dataloader.dataset.get("ann_file", "test")).stem
            metric.setdefault("outfile_prefix", str(Path(cfg.work_dir, name)))
    # The Runner saves its config under the file's name. Without one it uses the time, and spares training's copy.
    with _runner(Config(cfg.to_dict()), ["test_dataloader"]) as runner:
        runner.test()
