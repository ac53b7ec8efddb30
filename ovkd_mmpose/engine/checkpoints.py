"""Checkpoints that are whole or not there."""

from pathlib import Path

from mmengine.fileio import LocalBackend, register_backend

from ..files import atomic_path


@register_backend("atomic")
class AtomicBackend(LocalBackend):
    """For `CheckpointHook`'s `backend_args`."""

    def put(self, obj: bytes, filepath: str | Path) -> None:
        with atomic_path(filepath) as scratch:
            scratch.write_bytes(obj)


def latest_checkpoint(work_dir: Path) -> Path | None:
    """mmengine's own note of it, last_checkpoint, is left empty by a full disk."""
    written = [*work_dir.glob("epoch_*.pth"), *work_dir.glob("iter_*.pth")]
    return max(written, key=lambda path: (len(path.name), path.name), default=None)
