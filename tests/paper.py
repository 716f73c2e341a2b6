import shutil
import subprocess

import pytest


def pdf_pages(path):
    """Each page's text, as a PDF reader finds it."""
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext (poppler-utils) is not installed")
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8").split("\f")[:-1]
