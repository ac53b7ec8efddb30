import av
import h5py
import numpy as np
import pytest
import sleap_io
import tifffile
from PIL import ExifTags, Image

import toy
from ovkd_mmpose import InputError, read_labels
from ovkd_mmpose.io.images import read_image

FRAMES = np.array([image for image, _ in toy.cat_frames(40)])


def save_project(path, *labelled):
    """Label one point on each pair of a video and a frame number."""
    skeleton = sleap_io.Skeleton(["nose"])
    frames = [
        sleap_io.LabeledFrame(video, number, [sleap_io.Instance.from_numpy(np.array([[40.0, 30.0]]), skeleton)])
        for video, number in labelled
    ]
    sleap_io.save_slp(sleap_io.Labels(frames), str(path), verbose=False)
    return path


def dropped_frames(folder):
    """The camera lost twelve frames. SLEAP seeks by time, so its frame 25 is not the 25th in the file."""
    with av.open(str(folder / "v.mp4"), "w") as container:
        stream = container.add_stream("libx264", 25, {"g": "2", "bf": "0"}, width=260, height=180)
        for number, image in enumerate(FRAMES):
            frame = av.VideoFrame.from_ndarray(image, format="rgb24")
            frame.pts = number if number < 5 else number + 12
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return sleap_io.load_video(str(folder / "v.mp4")), 25


def turned_photo(folder):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(FRAMES[0]).save(folder / "a.jpg", exif=exif)
    return sleap_io.load_video(str(folder / "a.jpg")), 0


def hdf5(folder):
    with h5py.File(folder / "v.h5", "w") as file:
        file["another"], file["box"] = FRAMES[10:14], FRAMES[:4]
    return sleap_io.Video.from_filename(str(folder / "v.h5"), dataset="box"), 2


def hdf5_channels_first(folder):
    with h5py.File(folder / "v.h5", "w") as file:
        file["box"] = FRAMES[:4].transpose(0, 3, 2, 1)
    return sleap_io.Video.from_filename(str(folder / "v.h5"), dataset="box", input_format="channels_first"), 2


def tiff_stack(folder):
    for frame in FRAMES[:4]:
        tifffile.imwrite(folder / "v.tif", frame, append=True)
    return sleap_io.load_video(str(folder / "v.tif")), 2


def cropped_video(folder):
    return sleap_io.load_video(str(toy.write_clip(folder / "v.mp4", FRAMES[:4]))).crop((20, 30, 140, 120)), 2


def cropped_photos(folder):
    for number in range(2):
        Image.fromarray(FRAMES[number]).save(folder / f"{number}.png")
    return sleap_io.load_video([str(folder / "0.png"), str(folder / "1.png")]).crop((20, 30, 140, 120)), 1


@pytest.mark.parametrize(
    "make", [dropped_frames, turned_photo, hdf5, hdf5_channels_first, tiff_stack, cropped_video, cropped_photos]
)
def test_labels_meet_the_picture_that_sleap_showed_after_a_move(tmp_path, make):
    (tmp_path / "old").mkdir()
    video, number = make(tmp_path / "old")
    shown = video[number]
    save_project(tmp_path / "old/labels.slp", (video, number))
    video.close()
    (tmp_path / "old").rename(tmp_path / "new")
    coco = read_labels(tmp_path / "new")
    (image,) = coco.images
    np.testing.assert_array_equal(read_image(image["file_name"]), shown)
    assert (image["height"], image["width"]) == shown.shape[:2] and coco.annotations[0]["keypoints"] == [40, 30, 2]


@pytest.fixture
def two_days(tmp_path):
    """A project that has moved to the folder "new", and whose two videos are both called cam.mp4."""
    videos = []
    for day, frames in (("day1", FRAMES[:2]), ("day2", FRAMES[30:32])):
        (tmp_path / "old" / day).mkdir(parents=True)
        videos.append(sleap_io.load_video(str(toy.write_clip(tmp_path / "old" / day / "cam.mp4", frames))))
    save_project(tmp_path / "old/labels.slp", *((video, 1) for video in videos))
    for video in videos:
        video.close()
    return (tmp_path / "old").rename(tmp_path / "new")


def test_videos_of_one_name_are_told_apart_by_their_folders(two_days):
    pictures = [read_image(image["file_name"]) for image in read_labels(two_days).images]
    assert [np.abs(FRAMES - picture.astype(np.int16)).mean(axis=(1, 2, 3)).argmin() for picture in pictures] == [1, 31]


def test_one_file_never_stands_for_two_videos(two_days):
    (two_days / "day2/cam.mp4").unlink()
    (two_days / "labels.slp").rename(two_days / "day1/labels.slp")
    with pytest.raises(InputError, match=r"day2/cam\.mp4 is missing"):
        read_labels(two_days / "day1")

    problems = []
    elsewhere = (two_days / "day1").rename(two_days / "either")
    assert read_labels(elsewhere, complain=problems.append, note=problems.append).images == []
    assert "could be" in problems[0] and "day1/cam.mp4 is missing" in problems[1] and "day2/cam.mp4" in problems[2]


def test_a_shrunken_copy_of_the_video_is_refused(two_days):
    toy.write_clip(two_days / "day1/cam.mp4", FRAMES[:2, ::2, ::2])
    with pytest.raises(InputError, match=r"is 130 x 90, .* was labelled at 260 x 180"):
        read_labels(two_days)
