"""Serving the page to this computer alone."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from ..errors import InputError
from ..inference import Predictor
from .analysis import Analyst
from .page import build_page

_MAX_UPLOAD = "2gb"


@contextmanager
def serving(predictor: Predictor, port: int | None, open_browser: bool = False) -> Iterator[Any]:
    """Uploads and results lie in a folder of this run's own, which is then removed."""
    with tempfile.TemporaryDirectory(prefix="ovkd-app-") as folder:
        # Gradio serves all of its folder, which by default is shared with every other Gradio program.
        os.environ.update(GRADIO_TEMP_DIR=folder, GRADIO_ANALYTICS_ENABLED="False", GRADIO_ALLOWED_PATHS="")
        page = build_page(Analyst(predictor, Path(folder)))
        try:
            page.launch(
                server_name="127.0.0.1",
                server_port=port,
                share=False,
                quiet=True,
                inbrowser=open_browser,
                prevent_thread_lock=True,
                max_file_size=_MAX_UPLOAD,
                ssr_mode=False,
                mcp_server=False,
                enable_monitoring=False,
                footer_links=[],
                theme=gr.themes.Default(font=["system-ui", "sans-serif"], font_mono=["monospace"]),  # none from the web
                # So that no web site can reach the page under a name of its own.
                app_kwargs={"middleware": [Middleware(TrustedHostMiddleware, ["127.0.0.1", "localhost"])]},
            )
        except OSError as error:
            raise InputError(f"Can't listen on port {port or 7860}. Choose another with --port.") from error
        try:
            yield page
        finally:
            page.close(verbose=False)
