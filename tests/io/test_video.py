import shutil
import sys

import av
import numpy as np
import pytest

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.io.video import ShortVideoWarning, Video


def noise(count, shape=(48, 64, 3)):
    return list(np.random.default_rng(0).integers(256, size=(count, *shape), dtype=np.uint8))


def remux(source, target):
    with av.open(str(source)) as old, av.open(str(target), "w") as new:
        stream = new.add_stream_from_template(old.streams.video[0])
        for packet in (packet for packet in old.demux() if packet.size):
            packet.stream = stream
            new.mux(packet)
    return target


@pytest.mark.filterwarnings("error")
def test_odd_sizes_and_uneven_times_survive_in_a_file_that_browsers_play(tmp_path):
    times, images = [0, 0.04, 0.3, 0.31, 1.0], [np.full((33, 51, 3), (40 * n, 0, 200), np.uint8) for n in range(5)]
    path = toy.write_clip(tmp_path / "día 1: a.MP4", images, times)
    frames = list(Video(path).frames())
    assert [frame.number for frame in frames] == [0, 1, 2, 3, 4]
    assert [frame.time for frame in frames] == pytest.approx(times, abs=1e-4)
    np.testing.assert_allclose([frame.image[:33, :51] for frame in frames], images, atol=4)
    with av.open(str(path)) as container:
        codec = container.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")


def test_a_phones_rotation_is_applied(tmp_path):
    path = toy.write_clip(tmp_path / "upright.mp4", noise(1))
    content = bytearray(path.read_bytes())
    start = content.index(b"tkhd") + 44  # the display matrix of a quarter turn clockwise
    content[start : start + 20] = np.array([0, 2**16, 0, -(2**16), 0], ">i4").tobytes()
    (tmp_path / "turned.mp4").write_bytes(content)
    plain, turned = (next(Video(tmp_path / name).frames()).image for name in ("upright.mp4", "turned.mp4"))
    np.testing.assert_array_equal(turned, np.rot90(plain, -1))


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_a_truncated_copy_gives_its_first_frames_and_a_warning(tmp_path, suffix, recwarn):
    source = toy.write_clip(tmp_path / "source.mp4", noise(100))
    path = (shutil.copy if suffix == ".mp4" else remux)(source, tmp_path / f"clip{suffix}")
    whole = list(Video(path).frames())
    assert len(whole) == 100 and not recwarn
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.warns(ShortVideoWarning, match=r"only its first \d\d frames"):
        frames = list(Video(path).frames())
    np.testing.assert_array_equal(frames[20].image, whole[20].image)


@pytest.mark.parametrize("content", [b"", b"no video"])
def test_what_is_no_video_is_refused(tmp_path, content):
    (tmp_path / "a.mp4").write_bytes(content)
    with pytest.raises(InputError, match=r"Can't read the video .*a\.mp4"):
        Video(tmp_path / "a.mp4")


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(InputError, match=r'pip install "ovkd_mmpose\[video\]"'):
        Video(tmp_path / "a.mp4")
