"""The kinds of animal that the finder tells apart."""

# Annotation files have some supercategories that are no body plan of their own.
_PLAN_OF_SUPERCATEGORY = {
    **dict.fromkeys(["horse", "dog", "cat", "cat face", "mouse", "rodent"], "mammal"),
    "human face": "human",
    "honey bee": "insect",
}


def body_plan_of(supercategory: str) -> str:
    return _PLAN_OF_SUPERCATEGORY.get(supercategory, supercategory)
