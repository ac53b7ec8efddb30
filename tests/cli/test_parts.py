import pytest

import toy


def test_parts_are_listed_by_body_plan(ovkd, capsys):
    ovkd("parts")
    plans = dict(" ".join(block.split()).split(": ") for block in capsys.readouterr().out.strip().split("\n\n"))
    assert len(plans) == 14
    assert "left/right antenna tip" in plans["insect"].split(", ")
    assert "tail tip" in plans["mammal"] and "beak" not in plans["mammal"]
    ovkd("parts", "Zebra finch")
    assert " ".join(capsys.readouterr().out.split()) == f"bird: {plans['bird']}"


def test_an_unknown_animal_and_a_model_without_a_list_are_named(ovkd):
    with pytest.raises(SystemExit, match="body plan of 'Maus' is not known"):
        ovkd("parts Maus")
    with pytest.raises(SystemExit, match="no list of its parts"):
        ovkd("parts --model", str(toy.ROOT / "tests/stored/v1/exported"))
