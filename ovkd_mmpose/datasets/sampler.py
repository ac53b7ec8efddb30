"""How often each category is drawn."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, Literal

import numpy as np
from mmengine.dataset import DefaultSampler
from mmengine.dist import get_dist_info, sync_random_seed
from mmpose.registry import DATA_SAMPLERS
from torch.utils.data import Sampler

from ..errors import InputError


def of_category(setting: Any, sample: Mapping[str, Any], default: float) -> Any:
    """A sample's value of a setting, which is one value for all or a mapping.

    The first key that the mapping has counts: the side that the animal is seen from, such as "from above"; the name
    of its source; its category's id; its supercategory; "other".
    """
    if not isinstance(setting, Mapping):
        return setting
    side, category = f"from {sample.get('seen_from')}", str(sample.get("category_id"))
    keys = (side, sample.get("source"), category, sample["supercategory"], "other")
    return next((setting[key] for key in keys if key in setting), default)


def _spread(total: int, parts: int, rng: np.random.Generator) -> np.ndarray:
    """Share `total` among `parts` as evenly as can be, and let chance place the remainder."""
    return total // parts + (rng.permutation(parts) < total % parts)


@DATA_SAMPLERS.register_module()
class CategoryBalancedSampler(Sampler[int]):
    """Draw every category equally often in each epoch, as POMNet does. Ranks share one draw.

    Args:
        by: with "supercategory", those weigh equally, and categories weigh equally within each.
        epoch_size: samples an epoch over all ranks; by default the size of the dataset.
    """

    def __init__(
        self,
        dataset: Any,
        by: Literal["category", "supercategory"] = "category",
        epoch_size: int | None = None,
        seed: int | None = None,
    ) -> None:
        if by not in ("category", "supercategory"):
            raise InputError(f'Sampling is balanced by "category" or "supercategory", not {by!r}.')
        self.rank, self.world_size = get_dist_info()
        self.seed = sync_random_seed() if seed is None else seed
        self.epoch = 0
        self.per_rank = -(-(epoch_size or len(dataset)) // self.world_size)
        self.groups: dict[Any, dict[Any, list[int]]] = defaultdict(dict)
        for index in range(len(dataset)):
            sample = dataset.get_data_info(index)
            category = (sample["category_id"], sample["species"])  # joined datasets may reuse ids
            group = sample["supercategory"] if by == "supercategory" else category
            self.groups[group].setdefault(category, []).append(index)

    def __iter__(self) -> Iterator[int]:
        rng = np.random.default_rng([self.seed, self.epoch])
        drawn = []
        shares = _spread(self.per_rank * self.world_size, len(self.groups), rng)
        for categories, share in zip(self.groups.values(), shares, strict=True):
            for indices, count in zip(categories.values(), _spread(share, len(categories), rng), strict=True):
                drawn.append(np.repeat(indices, _spread(count, len(indices), rng)))
        return iter(rng.permutation(np.concatenate(drawn))[self.rank :: self.world_size].tolist())

    def __len__(self) -> int:
        return self.per_rank

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch


@DATA_SAMPLERS.register_module()
class SourceSampler(DefaultSampler):
    """Draw the samples of `MixedSources` by their chances, each as evenly as can be. Ranks share one draw.

    Args:
        epoch_size: samples an epoch over all ranks.
    """

    def __init__(self, dataset: Any, epoch_size: int, seed: int | None = None) -> None:
        chances = np.array([dataset.get_data_info(index)["chance"] for index in range(len(dataset))])
        self.expected = epoch_size * chances / chances.sum()
        super().__init__(range(epoch_size), seed=seed)

    def __iter__(self) -> Iterator[int]:
        # Lay the expected counts end to end, and take whatever lies under the teeth of a comb.
        rng = np.random.default_rng([self.seed, self.epoch])
        order = rng.permutation(len(self.expected))
        teeth = np.arange(len(self.dataset)) + rng.uniform(0.001, 0.999)
        drawn = order[np.searchsorted(self.expected[order].cumsum(), teeth)].tolist()
        return (drawn[place] for place in super().__iter__())


@DATA_SAMPLERS.register_module()
class RepeatSampler(DefaultSampler):
    """Draw each instance `repeats` times an epoch. Given `FixedViews`' counts, every view is seen equally often.

    Args:
        repeats: by category id or supercategory; 1 for those not listed.
    """

    def __init__(self, dataset: Any, repeats: Mapping[str, int], seed: int | None = None) -> None:
        counts = [of_category(repeats, dataset.get_data_info(index), default=1) for index in range(len(dataset))]
        self.indices = np.repeat(np.arange(len(dataset)), counts).tolist()
        super().__init__(self.indices, seed=seed)

    def __iter__(self) -> Iterator[int]:
        return (self.indices[place] for place in super().__iter__())
