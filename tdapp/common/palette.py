"""One palette in two themes, for the window, the room display and the phones."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
    name: str
    page: str
    side: str
    card: str
    field: str
    control: str
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    accent_wash: str
    warning: str
    danger: str
    felt: str
    rail: str
    small_blind: str = "#7ab4ff"
    big_blind: str = "#f5b83d"


DARK = Colours(
    "dark", page="#0f1418", side="#151b22", card="#1a212a", control="#29333f", hover="#374453", line="#2a3440",
    text="#e9edf1", muted="#97a3b0", faint="#5f6b78", accent="#3ecf8e", on_accent="#06251a", accent_wash="#1c3a30",
    warning="#f5b83d", danger="#ff8078", felt="#15392c", rail="#235c47", field="#151b22",
)  # fmt: skip
LIGHT = Colours(
    "light", page="#f2f4f6", side="#e8ecef", card="#ffffff", control="#dfe5ea", hover="#ccd5dd", line="#d3dae0",
    text="#151b22", muted="#55616d", faint="#929ca6", accent="#0b7a4e", on_accent="#ffffff", accent_wash="#cfeadd",
    warning="#9a5b00", danger="#b8261d", felt="#bfe3d1", rail="#7fbf9f", field="#ffffff",
)  # fmt: skip
