from pathlib import Path

import pytest

from ovkd_mmpose import InputError
from ovkd_mmpose.cli.files import plan_tasks


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def touch(*names):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()


def planned(folder):
    return [task.source.relative_to(folder).as_posix() for task in plan_tasks([Path(folder)], Path("out"))]


def test_files_and_folders_come_in_natural_order():
    names = ["day2/frame1.png", "day2/Frame2.png", "day2/frame010.png", "day2/frame11.png", "day10/1.png", "x².png"]
    touch(*(f"in/{name}" for name in reversed(names)))
    assert planned("in") == names


def test_what_phones_and_camcorders_record_is_read():
    touch(*(f"in/a.{suffix}" for suffix in ("HEIC", "ts", "m2ts", "3gp", "flv", "mjpeg")))
    tasks = plan_tasks([Path("in")], Path("out"))
    assert len(tasks) == 6
    assert [task.source.name for task in tasks if not task.is_video] == ["a.HEIC"]


def test_linked_folders_are_read_once_and_loops_end(capsys):
    touch("in/real/a.png", "disk/b.png")
    for link, target in [("alias", "real"), ("disk", "../disk"), ("disk2", "../disk"), ("up", ".."), ("gone", "no")]:
        Path("in", link).symlink_to(target)
    assert planned("in") == ["disk/b.png", "real/a.png"]
    report = capsys.readouterr().err
    assert "(a link that leads back): alias, disk2, up" in report and "gone" in report


def test_whatever_is_not_read_is_named(capsys, monkeypatch):
    touch("in/a.png", "in/a.pose.jpg", "in/.b.png", "in/c.seq", "in/locked/d.png", *(f"in/{n}.txt" for n in range(12)))
    iterdir = Path.iterdir

    def guarded(folder):  # permissions would not stop tests that run as root
        if folder.name == "locked":
            raise PermissionError(13, "Permission denied")
        return iterdir(folder)

    monkeypatch.setattr(Path, "iterdir", guarded)
    assert planned("in") == ["a.png"]
    report = capsys.readouterr().err
    for line in ("ovkd): a.pose.jpg", "(hidden): .b.png", "video): c.seq", "denied): locked", "9.txt and 2 more"):
        assert line in report
    with pytest.raises(InputError, match=r"Can't read the folder .*locked: Permission denied"):
        planned("in/locked")
