"""Score a checkpoint with the stock Runner. `mim test ovkd_mmpose` runs this."""

from ovkd_mmpose.engine import launch

if __name__ == "__main__":
    launch.test()
