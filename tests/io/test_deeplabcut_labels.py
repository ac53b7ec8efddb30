import os
import pickle
from pathlib import Path

import h5py
import numpy as np
import pandas as pd
import pytest
import yaml
from PIL import Image

from ovkd_mmpose import InputError, read_labels


def write_table(project, video, parts, name="CollectedData_me.csv", coords="x y", individual=None, **h5_options):
    """One picture of 160 x 120 pixels and its table, as pandas writes it. `parts` has each one's numbers."""
    folder = project / "labeled-data" / video
    folder.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (160, 120)).save(folder / "img0.png")
    levels = dict(scorer=["me"], individuals=[individual], bodyparts=list(parts), coords=coords.split())
    if individual is None:
        del levels["individuals"]
    columns = pd.MultiIndex.from_product(list(levels.values()), names=list(levels))
    path = ("labeled-data", video, "img0.png")
    rows = ["\\".join(path)] if h5_options.get("format") == "table" else pd.MultiIndex.from_tuples([path])
    table = pd.DataFrame([[value for values in parts.values() for value in values]], rows, columns)
    if name.endswith(".h5"):
        table.to_hdf(folder / name, key="df_with_missing", **h5_options)
    else:
        table.to_csv(folder / name)
    return folder / name


def write_config(project, parts, videos=("v",), **more):
    video_sets = {f"C:\\old\\videos\\{video}.mp4": {"crop": "0, 160, 0, 120"} for video in videos}
    config = dict(scorer="me", video_sets=video_sets, bodyparts=parts) | more
    (project / "config.yaml").write_text(yaml.safe_dump(config))


def read(path):
    """Each animal's folder and labelled points, and all notes. There must be one skeleton."""
    notes = []
    coco = read_labels(path, note=notes.append)
    assert len(coco.categories) == 1
    animals = []
    for annotation, image, category in coco.instances():
        rows = zip(category["keypoints"], np.reshape(annotation["keypoints"], (-1, 3)).tolist(), strict=True)
        animals.append((Path(image["file_name"]).parent.name, {name: (x, y) for name, (x, y, v) in rows if v}))
    return animals, " ".join(notes)


NOSE, BOTH = {"nose": (40, 30)}, {"tail": (70.5, 50), "nose": (41, 31)}


@pytest.mark.parametrize("several", [False, True])
def test_a_part_that_was_added_later_joins_the_one_skeleton(tmp_path, several):
    for video, parts in (("old", NOSE), ("new.2", BOTH)):
        write_table(tmp_path, video, parts, individual="mouse1" if several else None)
    multi = dict(bodyparts="MULTI!", multianimalproject=True, multianimalbodyparts=["nose", "tail"])
    write_config(tmp_path, ["nose", "tail"], ("old", "new.2"), **(multi if several else {}))
    assert read(tmp_path) == ([("new.2", BOTH), ("old", NOSE)], "")
    assert read_labels(tmp_path).categories[0]["keypoints"] == ["nose", "tail"]


@pytest.mark.parametrize("given", ["", "config.yaml", "labeled-data"])
def test_what_deeplabcut_would_not_train_on_is_left_out_and_named(tmp_path, given):
    write_table(tmp_path, "v", NOSE | {"implant": (5, 5), "tail": (160.5, 50), "ear": (-3, 9)})
    write_table(tmp_path, "rejected", NOSE)
    write_table(tmp_path, "w", NOSE, "CollectedData_student.csv")
    write_config(tmp_path, ["nose", "tail", "ear"], ("v", "w"))
    animals, notes = read(tmp_path / given)
    assert animals == [("v", NOSE)]
    assert [word for word in ("rejected", "student", "implant", '"tail", "ear"') if word not in notes] == []


def test_all_folders_are_read_if_the_config_lists_none_of_them(tmp_path):
    write_table(tmp_path, "v", NOSE)
    write_config(tmp_path, ["nose"], ["renamed"])
    assert read(tmp_path) == ([("v", NOSE)], "")


@pytest.mark.parametrize("given", ["", "labeled-data"])
def test_without_a_config_every_part_is_kept_in_one_skeleton(tmp_path, given):
    write_table(tmp_path, "a", NOSE)
    write_table(tmp_path, "b", BOTH, "CollectedData_me.h5")
    assert read(tmp_path / given) == ([("a", NOSE), ("b", BOTH)], "")
    write_table(tmp_path, "a", NOSE, "CollectedData_student.csv")
    with pytest.raises(InputError, match=r"both CollectedData_me\.csv and CollectedData_student\.csv"):
        read(tmp_path / given)


@pytest.mark.parametrize("suffix", [".csv", ".h5"])
def test_refined_labels_keep_their_likelihoods_and_machine_labels_are_refused(tmp_path, suffix):
    parts = {"nose": (40, 30, np.nan), "tail": (70, 50, 0.1)}
    labels = write_table(tmp_path, "v", parts, f"CollectedData_me{suffix}", "x y likelihood")
    guesses = write_table(tmp_path, "v", parts, f"machinelabels-iter0{suffix}", "x y likelihood")
    assert read(labels) == read(tmp_path) == ([("v", NOSE | {"tail": (70, 50)})], "")
    with pytest.raises(InputError, match="predictions, not labels"):
        read(guesses)


def test_lightning_pose_labels_only_what_is_visible(tmp_path):
    parts = {"nose": (40, 30, 2), "tail": (70, 50, 1), "ear": (9, 9, 0), "paw": (np.nan, np.nan, 1)}
    write_table(tmp_path, "v", parts, coords="x y visible").rename(tmp_path / "CollectedData.csv")
    (tmp_path / "config.yaml").write_text("data:\n  csv_file: CollectedData.csv\n")
    assert read(tmp_path) == ([("v", NOSE)], "")


def test_a_missing_image_is_not_replaced_by_its_namesake(tmp_path):
    table = write_table(tmp_path, "v", NOSE)
    table.write_text(table.read_text() + "labeled-data,gone,img0.png,1,2\n")
    assert [folder for folder, _ in read(table)[0]] == ["v", "gone"]


@pytest.mark.parametrize("individual", [None, "Mäuschen"])
@pytest.mark.parametrize("layout", ["fixed", "table"])
def test_an_h5_reads_as_its_csv_does(tmp_path, layout, individual):
    parts = {"tail": (70.5, 50), "épaule 尾": (1, 2.25), "ear": (np.nan, np.nan), "nose": (40, 30)}
    csv = write_table(tmp_path, "vidéo", parts, individual=individual)
    h5 = write_table(tmp_path, "vidéo", parts, "CollectedData_me.h5", individual=individual, format=layout)
    expected = read_labels(csv)
    assert read(tmp_path)[1] == ""
    csv.unlink()
    assert read_labels(h5) == read_labels(h5.parent) == read_labels(tmp_path) == expected


def test_the_h5_wins_over_a_csv_that_differs_unless_it_is_broken(tmp_path):
    csv, h5 = write_table(tmp_path, "v", NOSE), write_table(tmp_path, "v", BOTH, "CollectedData_me.h5")
    animals, notes = read(tmp_path)
    assert animals == [("v", BOTH)] and "differs" in notes
    assert read(csv) == ([("v", NOSE)], "")
    h5.write_text("broken")
    animals, notes = read(tmp_path)
    assert animals == [("v", NOSE)] and "is read instead" in notes


def test_an_h5_runs_no_code(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    h5 = write_table(tmp_path, "v", NOSE, "CollectedData_me.h5", format="table")
    with h5py.File(h5, "r+") as content:
        content["df_with_missing"].attrs["non_index_axes"] = np.bytes_(pickle.dumps(MakesAFolder(), 0))
    with pytest.raises(InputError, match="not safe to load"):
        read(h5)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("separator", "cells", "expected"),
    [
        (",", ["1.250", "30", "NA", "#N/A"], (1.25, 30)),
        (";", ["1,250", "30,5", "", ""], (1.25, 30.5)),
        (",", ['"1,250"', "30.5", "", ""], None),
        (";", ["1.250", "30,5", "", ""], None),
        (";", ["1,250", "30", "", ""], None),
    ],
)
def test_thousands_are_never_taken_for_decimals(tmp_path, separator, cells, expected):
    table = write_table(tmp_path, "v", BOTH)
    header = table.read_text().splitlines()[:3]
    table.write_text("\n".join(header).replace(",", separator) + "\n" + separator.join(["img0.png", "", "", *cells]))
    if expected:
        assert read(table)[0] == [("v", {"tail": expected})]
    else:
        with pytest.raises(InputError, match=r"line 4: '1.250' may have decimals or thousands"):
            read(table)
