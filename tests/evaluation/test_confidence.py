import numpy as np
import pytest

from ovkd_mmpose.evaluation.confidence import auroc, calibration_error


def test_calibration_error_by_hand():
    scores, right = np.array([0.25, 0.25, 0.9, 1.0]), np.array([True, False, True, False])
    assert calibration_error(scores, right) == pytest.approx(0.5 * 0.25 + 0.5 * 0.45)


def test_auroc_by_hand():
    assert auroc(np.array([0.9, 0.4]), np.array([0.1, 0.5])) == 0.75
