"""Turn a training checkpoint into a model folder: config.json and model.safetensors."""

import argparse
from pathlib import Path

import torch

from ovkd_mmpose.errors import InputError, exit_on_input_error
from ovkd_mmpose.io.model_files import StoredModel, read_facts, read_model, write_model
from ovkd_mmpose.io.stored_config import ConfigReader, parse_config

_GLOSSARY = "text_encoder."


def read_glossary(path: Path) -> StoredModel:
    """The config and the state of the glossary in a checkpoint of ovkd_words.py."""
    if not path.is_file():
        raise InputError(f"The checkpoint {path.absolute()} is missing.")
    try:
        checkpoint = torch.load(path, map_location="cpu", weights_only=True)
        config = parse_config(checkpoint["meta"]["cfg"])["model"]["text_encoder"]
        state = {key: tensor for key, tensor in checkpoint["state_dict"].items() if key.startswith(_GLOSSARY)}
        config["revision"] = read_facts(state[f"{_GLOSSARY}_extra_state"])["revision"]
    except Exception as error:  # a damaged file raises nearly anything
        raise InputError(f"{path} is damaged, or no checkpoint of ovkd_mmpose ({type(error).__name__}).") from error
    if not state.get(f"{_GLOSSARY}is_trained"):
        raise InputError(f"{path} holds no trained glossary. Give --words a checkpoint of ovkd_words.py.")
    return StoredModel(ConfigReader(path.parent).component(config, "model.text_encoder"), state)


def with_glossary(model: StoredModel, glossary: StoredModel) -> StoredModel:
    """The model with this glossary in place of its own. Its head has one query a name, so the names must agree."""
    ours = list((model.config["model"].get("text_encoder") or {}).get("names", []))
    theirs = list(glossary.config["names"])
    if not ours:
        raise InputError("The model's text encoder is no Glossary, so it can't take other words. Leave out --words.")
    if ours != theirs:
        unshared = sorted(set(ours) ^ set(theirs))
        difference = f"only one has {unshared[0]!r}" if unshared else "their order differs"
        raise InputError(f"The model and the words have other names: {difference}. Train both on one taught.yaml.")
    config = model.config | {"model": model.config["model"] | {"text_encoder": glossary.config}}
    state = {key: tensor for key, tensor in model.state.items() if not key.startswith(_GLOSSARY)}
    return StoredModel(config, state | glossary.state)


def in_half_precision(model: StoredModel) -> StoredModel:
    """Loading turns the weights back into float32."""
    state = {key: tensor.half() if tensor.is_floating_point() else tensor for key, tensor in model.state.items()}
    if too_large := [key for key, tensor in state.items() if tensor.isinf().any()]:
        raise InputError(f"{too_large[0]} is too large for float16. Leave out --half.")
    return StoredModel(model.config, state)


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--words", type=Path, metavar="CHECKPOINT", help="of ovkd_words.py; its glossary is packed in")
    parser.add_argument("--half", action="store_true", help="store the weights in float16, at half the size")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    model = read_model(args.checkpoint)
    if args.words:
        model = with_glossary(model, read_glossary(args.words))
    write_model(args.out, in_half_precision(model) if args.half else model)


if __name__ == "__main__":
    main()
