"""Write the versions that are installed beside this Python as a constraints file for pip.

Each line applies only to this version of Python on this kind of machine, since others need other releases.
"""

import argparse
import platform
import sys
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name
from packaging.version import Version

_HEADER = "# The versions that the tests pass with. `make constraints` writes this file.\n"
_NOT_PINNED = ("ovkd-mmpose", "pip")


def constraints() -> str:
    marker = (
        f'python_version == "{sys.version_info.major}.{sys.version_info.minor}" '
        f'and sys_platform == "{sys.platform}" and platform_machine == "{platform.machine()}"'
    )
    names = {canonicalize_name(package.name) for package in metadata.distributions()}.difference(_NOT_PINNED)
    # The public version has no build tag such as "+cpu", so any build of that release will do.
    return _HEADER + "".join(f"{name}=={Version(metadata.version(name)).public}; {marker}\n" for name in sorted(names))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.parse_args().out.write_text(constraints(), encoding="utf-8")
