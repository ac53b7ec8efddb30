"""How well scores tell right points from wrong ones."""

import numpy as np
from sklearn.metrics import roc_auc_score


def calibration_error(scores: np.ndarray, right: np.ndarray, bins: int = 10) -> float:
    """The expected calibration error: the gap between mean score and share right, over bins of equal width."""
    which = np.minimum((scores * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(which, weights=scores - right)).sum() / len(scores))


def auroc(present: np.ndarray, absent: np.ndarray) -> float:
    """The chance that a point that is there outscores one that is not."""
    return float(roc_auc_score(np.repeat([1, 0], [len(present), len(absent)]), np.concatenate([present, absent])))
