"""The scores file, and tables made of it."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from ..errors import InputError
from ..files import check_format_version, read_json
from .pck import Average, ScoredInstance, average_scores, category_of, partition

SCORES_FORMAT = 1

Report = dict[str, Any]


def build_report(instances: Sequence[ScoredInstance], average: Average, options: dict[str, Any]) -> Report:
    def row(name: str, part: Sequence[ScoredInstance]) -> dict[str, Any]:
        return {"name": name, "instances": len(part), "scores": average_scores(part, average)}

    supercategories = partition(instances, lambda instance: instance.supercategory)
    categories = sorted(partition(instances, category_of).items(), key=lambda item: item[0][1])
    return {
        "format_version": SCORES_FORMAT,
        "options": options,
        "overall": row("overall", instances),
        "supercategories": [row(name, part) for name, part in sorted(supercategories.items())],
        "categories": [{"id": id_} | row(species, part) for (id_, species), part in categories],
    }


def read_report(path: str | Path) -> Report:
    report = read_json(path)
    if not isinstance(report, dict) or not {"format_version", "overall"} <= report.keys():
        raise InputError(f"{path} is not a .scores.json file written by OpenVocabPCK.")
    check_format_version(report["format_version"], SCORES_FORMAT, str(path))
    return report


def _cell(measure: str, value: float) -> str:
    """PCK and AUC in percent, as papers give them."""
    if measure == "NME":
        return f"{value:.4f}"
    return f"{value if measure == 'EPE' else 100 * value:.2f}"


def _markdown(rows: list[list[str]]) -> str:
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rows = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows)


def format_report(report: Report) -> str:
    """A table of the categories, then one of the supercategories and the overall figures."""
    measures = list(report["overall"]["scores"])
    tables = []
    for title, rows in (
        ("category", report["categories"]),
        ("supercategory", [*report["supercategories"], report["overall"]]),
    ):
        body = [[r["name"], str(r["instances"]), *(_cell(m, r["scores"][m]) for m in measures)] for r in rows]
        tables.append(_markdown([[title, "instances", *measures], *body]))
    return "\n\n".join(tables)


def gather_splits(reports: Sequence[Report], measure: str = "PCK@0.2") -> str:
    """The paper's table: a column for each report and one for their mean; overall and by supercategory."""
    if any(report["options"] != reports[0]["options"] for report in reports):
        raise InputError("The files were scored with different options, so their mean would be meaningless.")
    if any(measure not in report["overall"]["scores"] for report in reports):
        raise InputError(f"Not every file has {measure}. The first has {list(reports[0]['overall']['scores'])}.")
    columns = [{row["name"]: row["scores"][measure] for row in report["supercategories"]} for report in reports]
    rows = [(name, [column.get(name) for column in columns]) for name in sorted(set().union(*columns))]
    rows.append(("overall", [report["overall"]["scores"][measure] for report in reports]))

    table = [[measure, *(f"Split{number}" for number in range(1, len(reports) + 1)), "Mean"]]
    for name, values in rows:
        mean = fmean(value for value in values if value is not None)
        table.append([name, *("-" if value is None else _cell(measure, value) for value in (*values, mean))])
    return _markdown(table)
