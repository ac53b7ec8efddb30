"""Containers and codecs as ffmpeg writes them, read by us and by ffmpeg's own programs."""

import json
import subprocess
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.io.images import read_image
from ovkd_mmpose.io.video import ShortVideoWarning, Video

pytestmark = [toy.needs_ffmpeg, pytest.mark.filterwarnings("error::ovkd_mmpose.io.video.ShortVideoWarning")]

COUNT = 30
UNEVEN = "-vf select='not(between(n,10,14))' -vsync vfr -c:v libx264"
SOUND = "-f lavfi -i sine=d=3"  # lasts longer than the pictures
# Each file, and the options that make it of source.mp4.
FILES = {
    **{f"h264.{suffix}": "-c copy" for suffix in ("mkv", "ts", "m2ts", "flv", "mov", "h264")},
    "h264.mp4": "-c copy -movflags faststart",
    "fragments.mp4": "-c copy -movflags frag_keyframe+empty_moov",
    "h264.avi": "-c:v libx264",
    "copied.avi": "-c copy -bsf:v h264_mp4toannexb",
    "mpeg4.avi": "-c:v mpeg4 -bf 2",
    "mjpeg.avi": "-c:v mjpeg",
    "ffv1.mkv": "-c:v ffv1",
    "hevc.mp4": "-c:v libx265 -x265-params log-level=none",
    "vp9.webm": "-c:v libvpx-vp9 -speed 8",
    "mpeg2.mpg": "-c:v mpeg2video -bf 2",
    "interlaced.mts": "-c:v libx264 -flags +ildct",
    "wmv2.wmv": "-c:v wmv2",
    "h263.3gp": "-c:v h263",
    **{f"uneven.{suffix}": UNEVEN for suffix in ("mp4", "mkv", "avi")},
    **{f"late.{suffix}": "-c copy -output_ts_offset 100" for suffix in ("mp4", "mkv", "flv")},
    **{f"sound.{suffix}": f"{SOUND} -c:v copy" for suffix in ("mp4", "mkv", "flv")},
    "sound.wmv": SOUND,
    "before_a_keyframe.ts": "-ss 0.1 -copyinkf -c copy",
}


def ffmpeg(line):
    return subprocess.run(["ffmpeg", "-v", "error", *line.split()], check=True, capture_output=True).stdout


def shown_times(path):
    """NaN where ffprobe knows none."""
    command = f"ffprobe -v quiet -select_streams v:0 -show_entries frame=best_effort_timestamp_time -of json {path}"
    frames = json.loads(subprocess.run(command.split(), check=True, capture_output=True).stdout)["frames"]
    times = np.array([float(frame.get("best_effort_timestamp_time", "nan")) for frame in frames])
    return times - times[0]


def shown_pictures(path, shape):
    pixels = ffmpeg(f"-i {path} -vsync passthrough -f rawvideo -pix_fmt rgb24 -")
    return np.frombuffer(pixels, np.uint8).reshape(-1, *shape)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("video") / "source.mp4"
    ffmpeg(f"-f lavfi -i testsrc2=s=128x96:r=30 -frames:v {COUNT} -c:v libx264 -g 12 {path}")
    return path


@pytest.fixture
def make(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("source.mp4").write_bytes(source.read_bytes())

    def encode(name, options=None):
        ffmpeg(f"-i source.mp4 {options or FILES[name]} {name}")
        return Path(name)

    return encode


def times(video):
    return np.array([frame.time for frame in video.frames()])


@pytest.mark.parametrize("name", FILES)
def test_a_whole_file_has_ffprobes_frames_and_times_and_no_damage(name, make):
    ours, theirs = times(Video(make(name))), shown_times(name)
    assert len(ours) == len(theirs)
    known = ~np.isnan(theirs)
    np.testing.assert_allclose(ours[known], theirs[known], atol=1e-3)
    np.testing.assert_allclose(np.diff(ours)[~known[1:]], 1 / 30, atol=1e-3)


@pytest.mark.parametrize("name", ["h264.avi", "mpeg4.avi"])
def test_frames_come_in_the_order_shown(name, make):
    ours = np.array([frame.image for frame in Video(make(name)).frames()], int)
    theirs = shown_pictures(name, ours.shape[1:])
    assert [np.abs(theirs - image).mean(axis=(1, 2, 3)).argmin() for image in ours] == list(range(COUNT))


@pytest.mark.parametrize("name", ["h264.ts", "mpeg2.mpg"])
def test_joined_recordings_have_one_clock(name, make):
    Path(f"joined{Path(name).suffix}").write_bytes(make(name).read_bytes() * 2)
    np.testing.assert_allclose(times(Video(f"joined{Path(name).suffix}")), np.arange(2 * COUNT) / 30, atol=1e-3)


def test_stamps_in_the_order_of_storage_are_put_in_order(make):
    ffmpeg(f"-i {make('h264.avi')} -c copy copy.mp4")
    np.testing.assert_allclose(times(Video("copy.mp4")), np.arange(COUNT) / 30, atol=1e-3)


def test_a_trimmed_copy_starts_where_a_player_starts_it(make):
    ffmpeg("-ss 0.5 -i source.mp4 -c copy trimmed.mp4")
    np.testing.assert_allclose(times(Video("trimmed.mp4")), np.arange(COUNT / 2) / 30, atol=1e-3)


def test_a_raw_stream_has_the_rate_that_it_states_or_is_given(make):
    assert Video(make("fast.h264", "-r 90")).rate == 90
    assert times(Video("fast.h264", fps=10))[1] == 0.1
    assert Video("source.mp4", fps=10).rate == 30
    silent = make("silent.hevc", "-x265-params log-level=none:vui-timing-info=0")
    with pytest.raises(InputError, match="doesn't state its frame rate"):
        Video(silent).require_rate()
    with pytest.raises(InputError, match="such as 30, not 0"):
        Video(silent, fps=0)


@pytest.mark.parametrize("name", ["mjpeg.avi", "h264.avi", "h264.mp4", "h264.mkv", "sound.flv", "wmv2.wmv", "h264.ts"])
def test_a_cut_file_gives_its_first_frames_and_a_warning(name, make):
    content = make(name).read_bytes()
    for share in (0.61, 0.91):
        Path(name).write_bytes(content[: int(share * len(content))])
        with pytest.warns(ShortVideoWarning, match="cut short"):
            read = times(Video(name))
        assert len(read) > 5 and (np.diff(read) > 0).all()


@pytest.mark.parametrize("name", ["mjpeg.avi", "h264.mp4", "ffv1.mkv"])
def test_a_cut_between_two_frames_is_noticed(name, make):
    with av.open(str(make(name))) as container:
        packet = list(container.demux())[20]
    Path(name).write_bytes(Path(name).read_bytes()[: packet.pos + packet.size])
    with pytest.warns(ShortVideoWarning, match=r"only its first \d\d frames"):
        times(Video(name))


@pytest.mark.parametrize("bad", [0, 5, COUNT - 2])
@pytest.mark.parametrize("suffix", ["avi", "mkv", "mov"])
def test_frames_keep_their_numbers_around_one_that_does_not_decode(suffix, bad, tmp_path):
    images = [np.full((32, 48, 3), 8 * number, np.uint8) for number in range(COUNT)]
    video = Video(toy.write_mjpeg(tmp_path / f"a.{suffix}", images, broken=[bad]))
    with pytest.warns(ShortVideoWarning, match=f"1 of its frames, from frame {bad}"):
        frames = [frame for frame in video.frames() if frame.number != bad]
    assert video.lost == {bad} and len(frames) == COUNT - 1
    for frame in frames:
        assert frame.time == pytest.approx(frame.number / 25)
        assert frame.image.mean() == pytest.approx(8 * frame.number, abs=2)


def test_a_bad_frame_among_reordered_ones_takes_no_other_with_it(make):
    whole = list(Video("source.mp4").frames())
    with av.open("source.mp4") as container:
        packet = list(container.demux())[5]
        number = round(packet.pts * float(packet.time_base) * 30)
    content = bytearray(Path("source.mp4").read_bytes())
    content[packet.pos : packet.pos + packet.size] = b"\xff" * packet.size
    Path("bad.mp4").write_bytes(content)
    video = Video("bad.mp4")
    with pytest.warns(ShortVideoWarning):
        frames = list(video.frames())
    assert video.lost == {number}
    assert [frame.time for frame in frames] == [frame.time for frame in whole]
    np.testing.assert_array_equal(frames[-1].image, whole[-1].image)


def test_packets_that_a_transport_stream_has_lost_are_reported(make):
    content = make("h264.ts").read_bytes()
    middle = len(content) // 2 // 188 * 188
    Path("h264.ts").write_bytes(content[:middle] + content[middle + 188 * 15 :])
    with pytest.warns(ShortVideoWarning, match="garbled or missing"):
        assert times(Video("h264.ts"))[-1] == pytest.approx((COUNT - 1) / 30, abs=1e-3)


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("mirror", [1, -1])
def test_every_turn_and_mirroring_is_as_ffmpeg_shows_it(turns, mirror, make):
    matrix = np.eye(3, dtype=int)
    matrix[:2, :2] = np.linalg.matrix_power([[0, 1], [-1, 0]], turns) @ np.diag([mirror, 1])
    content = bytearray(Path("source.mp4").read_bytes())
    start = content.index(b"tkhd") + 44
    content[start : start + 36] = (matrix * [2**16, 2**16, 2**30]).astype(">i4").tobytes()
    Path("tagged.mp4").write_bytes(content)
    ours = next(Video("tagged.mp4").frames()).image
    assert ours.shape[:2] == ((128, 96) if turns % 2 else (96, 128))
    assert np.abs(ours.astype(int) - shown_pictures("tagged.mp4", ours.shape)[0]).mean() < 5


@pytest.mark.parametrize(("channels", "offset"), [(1, 0), (1, 29_000), (3, 0)])
def test_ten_bits_in_a_16_bit_video_are_scaled_as_in_an_image(channels, offset, cat, make):
    cv2.imwrite("deep.png", offset + cat[:96, :128, :channels].astype(np.uint16) * 4)
    ffmpeg("-i deep.png -c:v ffv1 deep.avi")
    (frame,) = Video("deep.avi").frames()
    assert frame.image.max() > 128
    np.testing.assert_allclose(frame.image, read_image("deep.png"), atol=1)
