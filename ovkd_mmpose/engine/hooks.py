"""Hooks for the stock Runner."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from mmengine.dist import broadcast_object_list, is_main_process
from mmengine.hooks import EMAHook, Hook
from mmengine.model import is_model_wrapper
from mmengine.runner import Runner
from mmpose.registry import HOOKS
from tqdm import tqdm

from ..datasets.skeletons import training_skeletons
from ..models import KDSMHead


@HOOKS.register_module()
class FitGroupsHook(Hook):
    """Fit KDSM's groups to the training split on rank 0, and send them to the others. Other heads have none."""

    def before_train(self, runner: Runner) -> None:
        model = runner.model.module if is_model_wrapper(runner.model) else runner.model
        if not isinstance(model.head, KDSMHead):
            return
        if is_main_process():
            model.head.fit_groups(training_skeletons(runner.train_dataloader.dataset), model.text_encoder)
        message = [model.head.groups]
        broadcast_object_list(message)
        groups = model.head.groups = message[0]
        for hook in runner.hooks:
            if isinstance(hook, EMAHook):  # its copy of the model is the one that is saved
                hook.ema_model.module.head.groups = groups
        runner.logger.info(f"KDSM has {len(groups)} keypoint names in {len(set(groups.values()))} groups.")


class ProgressHook(Hook):
    """A progress bar, for runs that log nothing."""

    def before_train(self, runner: Runner) -> None:
        self.bar = tqdm(total=runner.max_iters, desc="training", unit="step", disable=None)

    def after_train_iter(self, runner: Runner, *args: Any, **kwargs: Any) -> None:
        self.bar.update()

    def after_train(self, runner: Runner) -> None:
        self.bar.close()


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(_plain, value))
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


@HOOKS.register_module()
class PlainCheckpointHook(Hook):
    """Keep checkpoints to tensors and plain values, so that `weights_only=True` loads them in any program.

    This drops the history of logged values, which only smooths the first log lines after resuming.
    """

    priority = "LOWEST"

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        checkpoint.get("meta", {}).pop("config", None)  # on resuming, the Runner would run it as Python

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        messages = checkpoint["message_hub"]
        kept = dict.fromkeys(messages["runtime_info"], True)
        checkpoint["message_hub"] = _plain(messages | {"log_scalars": {}, "resumed_keys": kept})
        checkpoint["meta"] = _plain(checkpoint["meta"])
