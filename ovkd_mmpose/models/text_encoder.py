"""Any Hugging Face text model as a frozen sentence encoder."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from mmpose.registry import MODELS
from torch import Tensor, nn

from ..errors import InputError
from .frozen import FrozenEncoder
from .hub import hub_file

_MAX_REMEMBERED = 20_000


@MODELS.register_module()
class TextEncoder(FrozenEncoder):
    """Sentences to vectors of `dim` values with a root mean square of 1. Each sentence is encoded once.

    CLIP gives its projected end token; any other model gives the mean of its last hidden states.

    Args:
        name: a model on the hub, or a folder written by `save_pretrained`.
        revision: the hub commit; by default the newest, or the one in the checkpoint.
    """

    def __init__(self, name: str, revision: str | None = None) -> None:
        super().__init__(str(name), revision)
        self._embeddings: OrderedDict[str, Tensor] = OrderedDict()
        config = self._config()
        self.is_clip = config.model_type == "clip_text_model"
        self.dim: int = config.projection_dim if self.is_clip else config.hidden_size

    @contextmanager
    def _loading(self) -> Iterator[None]:
        from transformers.utils import logging

        verbosity = logging.get_verbosity()
        logging.set_verbosity_error()  # it would list every weight of CLIP's unused image tower
        try:
            yield
        except Exception as error:  # transformers, safetensors and the hub client share no base class
            raise InputError(f"Can't load the text encoder {self.name!r}: {error}") from error
        finally:
            logging.set_verbosity(verbosity)

    def _config(self) -> Any:
        from transformers import AutoConfig  # imported late: it takes seconds

        with self._loading():
            folder = Path(self.name)
            if not folder.is_dir():
                if folder.is_absolute() or self.name.startswith("."):
                    raise InputError(f"there is no folder {folder.absolute()}.")
                config_file, self.revision = hub_file(self.name, "config.json", self.revision)
                folder = config_file.parent
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        if config.model_type == "clip":  # the text half's own figure is only a default
            config.text_config.projection_dim = config.projection_dim
            return config.text_config
        return config

    def load(self) -> nn.Module:
        from transformers import (
            AutoModel,
            AutoModelForTextEncoding,
            AutoTokenizer,
            CLIPTextModelWithProjection,
        )

        config = self._config()
        if self.is_clip:
            model_class = CLIPTextModelWithProjection
        else:
            model_class = AutoModelForTextEncoding if config.is_encoder_decoder else AutoModel
        source = dict(revision=self.revision, trust_remote_code=False)
        with self._loading():
            self.tokenizer = AutoTokenizer.from_pretrained(self.name, **source)
            network, report = model_class.from_pretrained(
                self.name, config=config, dtype=torch.float32, output_loading_info=True, **source
            )
        # transformers fills either gap silently: with random weights, or with an empty vocabulary.
        if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
            raise InputError(f"The text encoder {self.name!r} lacks {len(missing)} weights, such as {missing[0]}.")
        if len(self.tokenizer) <= len(self.tokenizer.all_special_tokens):
            raise InputError(f"The text encoder {self.name!r} lacks its tokenizer's files.")
        self.max_tokens = min(self.tokenizer.model_max_length, getattr(config, "max_position_embeddings", 512))
        return network

    def unload(self) -> None:
        super().unload()
        self._embeddings.clear()

    def probe(self, network: nn.Module) -> Tensor:
        return self._encode(network, ["the left eye of a cow"])[0]

    def _encode(self, network: nn.Module, texts: Sequence[str]) -> Tensor:
        """Sentences of equal length run together, so none is padded."""
        by_length = defaultdict(list)
        for row, ids in enumerate(self.tokenizer(list(texts), verbose=False)["input_ids"]):
            if len(ids) > self.max_tokens:
                raise InputError(
                    f"The prompt {texts[row][:60]!r}... has {len(ids)} tokens, and {self.name!r} reads "
                    f"at most {self.max_tokens}. Shorten it."
                )
            by_length[len(ids)].append((row, ids))
        device = next(network.parameters()).device
        embeddings = torch.empty(len(texts), self.dim, dtype=torch.float32, device=device)
        with torch.autocast(device.type, enabled=False):
            for batch in by_length.values():
                rows, token_ids = zip(*batch, strict=True)
                output = network(input_ids=torch.tensor(token_ids, device=device))
                embeddings[list(rows)] = output.text_embeds if self.is_clip else output.last_hidden_state.mean(1)
        return nn.functional.normalize(embeddings, dim=1) * self.dim**0.5

    @torch.no_grad()
    def forward(self, texts: Sequence[str]) -> Tensor:
        """N sentences to (N, dim)."""
        known = self._embeddings
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, self._encode(self.network, new).cpu(), strict=True))
        embeddings = torch.stack([known[text] for text in texts])
        while len(known) > _MAX_REMEMBERED:
            known.popitem(last=False)
        return embeddings.to(self.device)
