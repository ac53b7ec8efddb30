"""Write the text encoder of CLIP ResNet-50 (the paper's Table 5) as a folder that transformers loads."""

import argparse
from pathlib import Path

from safetensors.torch import load_file

from ovkd_mmpose.errors import InputError, exit_on_input_error
from ovkd_mmpose.models.hub import hub_file, pretrained_tokenizer
from ovkd_mmpose.models.open_clip import text_model_from_open_clip


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", default="timm/resnet50_clip.openai", help="a hub model or a safetensors file")
    parser.add_argument("--tokenizer", default="openai/clip-vit-base-patch32", help="all of OpenAI's CLIPs share it")
    parser.add_argument("--out", type=Path, default=Path("data/clip-rn50-text"))
    args = parser.parse_args()
    if args.out.exists():
        raise InputError(f"{args.out} exists. Remove it, or choose another --out.")
    is_file = Path(args.weights).is_file()
    weights = args.weights if is_file else hub_file(args.weights, "open_clip_model.safetensors")[0]
    for part in (
        text_model_from_open_clip(load_file(weights)),
        pretrained_tokenizer(args.tokenizer),
    ):
        part.save_pretrained(args.out)


if __name__ == "__main__":
    main()
