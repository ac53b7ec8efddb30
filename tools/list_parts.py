"""Write the names that training on some annotation files teaches, for the shipped models' configs."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import yaml

from ovkd_mmpose.datasets import OpenVocabDataset, RandomQuestions
from ovkd_mmpose.datasets.words.anatomy import synonyms
from ovkd_mmpose.errors import exit_on_input_error
from ovkd_mmpose.vocabulary import mirror_name
from ovkd_mmpose.vocabulary.kinds import body_plan_of

MIN_EXAMPLES = 10  # a part with fewer on a body plan is not listed for it
HEADER = "# Written by tools/list_parts.py. `parts` lists, by body plan, the names with at least ten examples.\n"


@exit_on_input_error()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("annotations", nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()

    names: set[str] = set()
    examples: dict[str, Counter[str]] = defaultdict(Counter)
    for path in args.annotations:
        dataset = OpenVocabDataset(path)
        for sample in map(dataset.get_data_info, range(len(dataset))):
            facts = RandomQuestions().facts(sample, sample["keypoints"][0])
            names.update(*facts)
            seen = [*facts.labelled, *facts.derived]
            examples[body_plan_of(sample["supercategory"])].update({*seen, *map(mirror_name, seen)})
    parts = {
        plan: sorted(name for name, count in counts.items() if count >= MIN_EXAMPLES)
        for plan, counts in examples.items()
    }
    taught = dict(names=sorted({*names, *map(mirror_name, names)}), synonyms=synonyms(), parts=parts)
    args.out.write_text(HEADER + yaml.safe_dump({"taught": taught}, default_flow_style=None, width=110))


if __name__ == "__main__":
    main()
