"""The page's layout."""

import html
from pathlib import Path
from typing import Any

import gradio as gr

from ..errors import InputError
from ..io.images import IMAGE_SUFFIXES
from ..io.video import VIDEO_SUFFIXES
from .analysis import MAX_FRAMES, Analyst


def build_page(analyst: Analyst) -> Any:
    with gr.Blocks(title="ovkd", analytics_enabled=False, delete_cache=(3600, 86_400)) as page:
        gr.Markdown("# Find an animal's keypoints by naming them\nYour files stay on this computer.")
        with gr.Row():
            with gr.Column(scale=2):
                upload = gr.File(label="Photo or clip", file_types=[*IMAGE_SUFFIXES, *VIDEO_SUFFIXES], height=140)
                species = gr.Textbox(analyst.predictor.taught_species or "", label="Species", placeholder="red fox")
                words = gr.Textbox(
                    label="Keypoints",
                    info="Between commas. Left and right are the animal's own. Leave it empty for a usual set.",
                    placeholder="nose, left eye, tip of the tail",
                )
                frames = gr.Slider(1, MAX_FRAMES, 150, step=1, label="Frames of a clip to read")
                button = gr.Button("Find keypoints", variant="primary")
                summary = gr.Textbox(label="Result", interactive=False, lines=2)
                table = gr.Dataframe(headers=["keypoint", "score", "x", "y"], interactive=False, visible=False)
                downloads = gr.File(label="Downloads", file_count="multiple", interactive=False, visible=False)
            with gr.Column(scale=3):
                bare = dict(interactive=False, show_label=False)  # a label would cover a corner
                clip = gr.Video(visible=False, autoplay=True, loop=True, buttons=["download"], **bare)
                picture = gr.Image(buttons=["fullscreen"], **bare)
                heatmaps = gr.Image(visible=False, buttons=["fullscreen"], **bare)

        def find(file: str | None, animal: str, names: str, count: float, progress: Any = gr.Progress()) -> Any:  # noqa: B008
            try:
                if not file:
                    raise InputError("Drop a photo or a clip first.")
                shown = analyst(Path(file), animal, names, int(count), lambda items, n: progress.tqdm(items, total=n))
            except InputError as error:
                raise gr.Error(html.escape(str(error)), print_exception=False) from error
            files = [path and str(path) for path in (shown.picture, shown.clip, shown.heatmaps)]
            values = (*files, shown.rows, list(map(str, shown.downloads)))
            return shown.summary, *(gr.update(value=value, visible=bool(value)) for value in values)

        outputs = [summary, picture, clip, heatmaps, table, downloads]
        triggers = [button.click, species.submit, words.submit]
        gr.on(triggers, find, [upload, species, words, frames], outputs, show_progress_on=summary, api_name="find")
    return page
