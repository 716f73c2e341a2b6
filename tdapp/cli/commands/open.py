"""`tdapp [FILE]`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tdapp.cli.display import open_window
from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE")


def run(arguments: Namespace) -> int:
    if arguments.file and not arguments.file.exists():
        message = _("There is no file or command “{name}”; see “tdapp --help”.")
        raise Refusal("no-file", message.format(name=arguments.file))
    return open_window(arguments.file)
