"""Turn a training checkpoint into a model folder: config.json and model.safetensors."""

import argparse
from pathlib import Path

from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.io.model_files import read_model, write_model


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    write_model(args.out, read_model(args.checkpoint))


if __name__ == "__main__":
    main()
