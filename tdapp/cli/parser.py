"""argparse, speaking the app's language and failing in one line."""

import argparse
from typing import NoReturn

from tdapp.common.i18n import N_, _

# What argparse may say for itself. It asks its own module's `_` for each.
OWN_WORDS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("not allowed with argument %s"),
)
vars(argparse)["_"] = _


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, _("{program}: {fault}. See “{program} --help”.").format(program=self.prog, fault=message) + "\n")
