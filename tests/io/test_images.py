import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

from ovkd_mmpose import InputError
from ovkd_mmpose.io.images import image_size, read_image

RGB = np.random.default_rng(0).integers(256, size=(6, 9, 3), dtype=np.uint8)
GREY = RGB[..., 0]


def saved(image, path, **options):
    image.save(path, **options)
    return path


def test_every_form_of_a_colour_picture_reads_alike(tmp_path):
    image = Image.fromarray(RGB)
    exif = Image.Exif()
    exif[0x0112] = 6
    turned = saved(image.rotate(90, expand=True), tmp_path / "turned é.PNG", exif=exif)
    forms = [RGB, RGB / 255, RGB.astype(int), RGB.astype(np.uint16) * 257, image, turned, Image.open(turned)]
    forms += [saved(image.convert("RGBA"), tmp_path / "a.png"), str(saved(image.convert("CMYK"), tmp_path / "c.tif"))]
    palette = image.quantize(256, Image.Quantize.MEDIANCUT)  # keeps so few colours exactly
    forms += [saved(palette, tmp_path / "p.png"), saved(image, tmp_path / "w.webp", lossless=True)]
    for form in forms:
        np.testing.assert_array_equal(read_image(form), RGB)


@pytest.mark.parametrize("factor", [257, 4095 / 255, 1023 / 255])
def test_deep_grey_files_match_the_8_bit_one(factor, tmp_path):
    path = saved(Image.fromarray((GREY * float(factor)).round().astype(np.uint16)), tmp_path / "deep.png")
    for form in (path, GREY, GREY[..., None]):
        np.testing.assert_array_equal(read_image(form), np.dstack([GREY] * 3))


def test_what_is_transparent_turns_white():
    assert (read_image(np.dstack([RGB, np.zeros_like(GREY)])) == 255).all()


@pytest.mark.parametrize(
    ("source", "message"),
    [(RGB.transpose(2, 0, 1), "channels last"), (RGB - 128.0, "from 0"), (None, "NoneType"), ("no.jpg", "No such")],
)
def test_bad_images_are_named(source, message):
    with pytest.raises(InputError, match=message):
        read_image(source)


@pytest.mark.parametrize("name", ["deep.png", "deep.tif", "deep.ppm"])
@pytest.mark.parametrize("factor", [257, 4095 / 255])
def test_deep_colour_files_match_the_8_bit_one(name, factor, tmp_path):
    cv2.imwrite(str(tmp_path / name), (RGB[..., ::-1] * float(factor)).round().astype(np.uint16))
    np.testing.assert_array_equal(read_image(tmp_path / name), RGB)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_has_the_size_that_labels_get(suffix, orientation, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = saved(Image.fromarray(RGB), tmp_path / f"a.{suffix}", exif=exif)
    assert read_image(path).shape[1::-1] == image_size(path) == ((9, 6) if orientation < 5 else (6, 9))


def test_a_stack_is_refused_but_a_thumbnail_is_no_stack(tmp_path):
    image = Image.fromarray(RGB)
    small = saved(image, tmp_path / "a.tif", save_all=True, append_images=[image.reduce(3)])
    np.testing.assert_array_equal(read_image(small), RGB)
    with pytest.raises(InputError, match="stack of frames"):
        read_image(saved(image, tmp_path / "b.tif", save_all=True, append_images=[image]))


def test_too_many_pixels_are_refused_from_the_header(tmp_path):
    (tmp_path / "a.pgm").write_bytes(b"P5 20000 20000 255 ")
    with pytest.raises(InputError, match="over 178 megapixels"):
        read_image(tmp_path / "a.pgm")


def test_a_phones_heic_is_read_upright(cat, tmp_path):
    upright = Image.fromarray(cat[:96, :128])
    sideways = upright.rotate(90, expand=True)
    sideways.getexif()[0x0112] = 6
    path = saved(sideways, tmp_path / "IMG_1.HEIC", exif=sideways.getexif().tobytes(), quality=90)
    assert image_size(path) == (128, 96)
    assert np.abs(read_image(path).astype(int) - np.asarray(upright)).mean() < 4


def with_outliers(pixels):
    pixels = pixels.astype(np.uint16)
    pixels[5, 5], pixels[20, 30:32], pixels[:, 50] = 0, 65535, 60000
    return pixels


@pytest.mark.parametrize(
    "deepen",
    [
        lambda grey: with_outliers(grey * 4),
        lambda grey: (29500 + grey * 4).astype(np.uint16),
        lambda grey: with_outliers(7000 + grey * 2),
        lambda grey: (21 + grey / 17).astype(np.float32),
        lambda grey: (grey * 4 / 65535).astype(np.float64),
    ],
    ids=["hot pixels", "thermal", "thermal with outliers", "degrees", "floats of a 10-bit camera"],
)
def test_a_deep_picture_keeps_its_contrast(deepen, cat, tmp_path):
    grey = cv2.normalize(cv2.blur(cat[100:200, 150:350, 1], (5, 5)), None, 0, 255, cv2.NORM_MINMAX).astype(float)
    tifffile.imwrite(tmp_path / "deep.tif", deepen(grey), compression="lzw")
    assert np.median(np.abs(read_image(tmp_path / "deep.tif")[..., 0] - grey)) < 4


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("layout", ["separate", "contig"])
def test_a_deep_tiff_is_read_in_any_layout_and_turned(layout, order, tmp_path):
    stored = (np.rot90(RGB) * (4095 / 255)).round().astype(np.uint16)
    stored = stored.transpose(2, 0, 1) if layout == "separate" else stored
    options = dict(photometric="rgb", planarconfig=layout, byteorder=order, extratags=[(0x0112, "H", 1, 6)])
    tifffile.imwrite(tmp_path / "a.tif", stored, **options)
    np.testing.assert_array_equal(read_image(tmp_path / "a.tif"), RGB)
    assert image_size(tmp_path / "a.tif") == (9, 6)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize(
    "options",
    [dict(imagej=True, truncate=True), dict(ome=True), dict(planarconfig="separate", metadata=None)],
    ids=["ImageJ", "OME", "channels"],
)
def test_a_microscopes_stack_is_refused(options, dtype, tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.stack([GREY] * 5).astype(dtype), photometric="minisblack", **options)
    with pytest.raises(InputError, match="stack of frames"):
        read_image(tmp_path / "a.tif")
