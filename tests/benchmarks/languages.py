"""What reading the Chinese catalogues adds to a launch."""

import timeit

from babel.messages import pofile

from tdapp.common import catalogue
from tdapp.common.places import resource

PATHS = list(resource("locale", "zh").glob("*.po"))


def own():
    return sum(len(dict(catalogue.read(path))) for path in PATHS)


def babel():
    for path in PATHS:
        with path.open("rb") as file:
            pofile.read_po(file)


if __name__ == "__main__":
    print(f"{own():,} messages")
    for read in (own, babel):
        print(f"{read.__name__}: {min(timeit.repeat(read, number=1, repeat=5)) * 1000:.0f} ms")
