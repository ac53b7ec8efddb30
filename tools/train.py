"""Train a model with the stock Runner. `mim train ovkd_mmpose` runs this."""

from ovkd_mmpose.engine import launch

if __name__ == "__main__":
    launch.train()
