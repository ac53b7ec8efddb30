"""Open a page in your browser, on which to try photos, clips and words."""

import argparse

from ..errors import optional
from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model(parser)
    parser.add_argument("--port", type=int, help="by default the first free one from 7860")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    server = optional("ovkd_mmpose.app.server", "app")
    with server.serving(options.load_predictor(args), args.port, not args.no_browser) as page:
        print(f"The page is at {page.local_url} until you press Ctrl+C.", flush=True)
        page.block_thread()
