"""Rewrite the package's embeddings of the named skeletons' words. Run it after changing those or the text encoder."""

from safetensors.torch import save_file

from ovkd_mmpose.io.model_files import DEFAULT_MODEL, STOCK_EMBEDDINGS, read_model
from ovkd_mmpose.models import TextEncoder
from ovkd_mmpose.models.heads.base import FILLER_PROMPT
from ovkd_mmpose.vocabulary import normalize_name
from ovkd_mmpose.vocabulary.skeletons import named_skeletons, telltales

if __name__ == "__main__":
    config = read_model(DEFAULT_MODEL).config["model"]["text_encoder"]
    encoder = TextEncoder(config["name"], config["revision"])
    names = [*telltales(), "tail tip", *(name for skeleton in named_skeletons().values() for name in skeleton.prompts)]
    texts = [FILLER_PROMPT, *sorted(set(map(normalize_name, names)))]
    embeddings = {text: row.clone() for text, row in zip(texts, encoder(texts), strict=True)}
    save_file(embeddings, STOCK_EMBEDDINGS, {"model": f"{encoder.name}@{encoder.revision}"})
