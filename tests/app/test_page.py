"""The page, served by this process and used through Chromium."""

import http.client
import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

import toy
from ovkd_mmpose import Poses, Predictor
from ovkd_mmpose.app.server import serving
from ovkd_mmpose.io.images import SAMPLE_PHOTO

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def served():
    predictor, passes = Predictor(device="cpu"), []
    predictor.model.estimator.backbone.register_forward_hook(lambda *_: passes.append(1))
    with serving(predictor, int(toy.free_port())) as page:
        yield page.local_url, passes


def status(url, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    return connection.getresponse().status


def test_it_serves_only_this_computer_and_only_its_own_files(served, tmp_path):
    url = served[0]
    assert urlsplit(url).hostname == "127.0.0.1" and status(url, "/") == 200
    assert status(url, "/", Host="elsewhere.invalid") == 400
    (tmp_path / "mine.txt").write_text("private")
    for path in (tmp_path / "mine.txt", toy.ROOT / "README.md"):
        assert status(url, f"/gradio_api/file={path}") == 403


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_photo_new_words_and_a_clip(served, tmp_path):
    (url, passes), elsewhere = served, []
    shots = Path(os.environ.get("SCREENSHOTS", tmp_path))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        page.route(
            lambda to: not to.startswith(url), lambda route: (elsewhere.append(route.request.url), route.abort())
        )
        page.goto(url)
        result = page.get_by_label("Result")

        def ask(words, answer):
            page.get_by_role("textbox", name="Keypoints").fill(words)
            page.get_by_role("button", name="Find keypoints").click()
            expect(result).to_have_value(answer, timeout=90_000)

        def upload(path):
            page.locator("input[type=file]").first.set_input_files(path)
            expect(page.get_by_text(path.stem, exact=True).first).to_be_visible()

        page.get_by_role("button", name="Find keypoints").click()
        expect(page.get_by_text("Drop a photo or a clip first.")).to_be_visible()
        upload(SAMPLE_PHOTO)
        page.get_by_label("Species").fill("cat")
        ask("nose, tail tip", "1 of 2 points score 0.3 or more, and are drawn.")
        first = len(passes)
        ask("nose, left eye, <b id=bold>right eye</b>", re.compile("of 3 points"))
        assert len(passes) == first > 0 and page.locator("#bold").count() == 0
        with page.expect_download() as download:
            page.locator("a[download$='.json']").click()
        np.testing.assert_allclose(Poses.load(download.value.path()).keypoints[0, 0], toy.CAT["nose"], atol=toy.NEAR)
        page.screenshot(path=shots / "photo.png", full_page=True)

        page.get_by_label("Clear").first.click()
        upload(toy.write_clip(tmp_path / "drift.mp4", [image for image, _ in toy.cat_frames(4, absent=[0])]))
        ask("nose", re.compile("seen in 3 of 4 frames"))
        page.wait_for_function("document.querySelector('video')?.videoWidth > 600")
        second = len(passes)
        ask("left eye", re.compile("seen in 3 of 4 frames"))
        expect(page.get_by_text("left eye", exact=True).last).to_be_attached(timeout=60_000)
        assert len(passes) == second
        page.screenshot(path=shots / "clip.png", full_page=True)
    assert elsewhere == []
