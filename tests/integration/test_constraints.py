import sys

import numpy as np
import pytest
from packaging.requirements import Requirement

import toy

TESTED_SYSTEM = dict(python_version="3.11", sys_platform="linux", platform_machine="x86_64")


def pins(path, **system):
    """The versions that a constraints file sets on a system, by default this one."""
    lines = [Requirement(line) for line in path.read_text().splitlines() if not line.startswith("#")]
    return {line.name: str(line.specifier) for line in lines if line.marker.evaluate(system)}


def test_a_refresh_pins_what_is_installed_but_not_the_project(tmp_path):
    toy.run(sys.executable, toy.ROOT / ".ci/freeze.py", tmp_path / "constraints.txt")
    written = pins(tmp_path / "constraints.txt")
    assert written["numpy"] == f"=={np.__version__}" and "+" not in written["torch"] and "ovkd-mmpose" not in written


@pytest.mark.parametrize(
    "other", [dict(python_version="3.10"), dict(sys_platform="darwin"), dict(platform_machine="aarch64")]
)
def test_the_pins_bind_only_the_system_that_they_were_tested_on(other):
    assert {"av", "pillow", "torch", "transformers"} <= pins(toy.ROOT / "constraints.txt", **TESTED_SYSTEM).keys()
    assert pins(toy.ROOT / "constraints.txt", **(TESTED_SYSTEM | other)) == {}
