"""Make the font for paper: Inter with its tabular digits as the ordinary ones. Needs `pip install fonttools`.

Switching the digits with a font feature looks the same, but Qt then writes a PDF whose numbers cannot be
searched or copied.
"""

from pathlib import Path

from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "resources" / "fonts"

for weight in ("Regular", "Bold"):
    font = TTFont(FONTS / f"Inter-{weight}.otf")
    layout, tabular = font["GSUB"].table, {}
    for record in layout.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "tnum" else ():
            for table in layout.LookupList.Lookup[index].SubTable:
                tabular.update(getattr(table, "ExtSubTable", table).mapping)
    for table in font["cmap"].tables:
        table.cmap = {code: glyph for code, glyph in table.cmap.items() if not 0xE000 <= code <= 0xF8FF}
        table.cmap.update({code: tabular[table.cmap[code]] for code in b"0123456789" if code in table.cmap})
    for name in font["name"].names:
        if name.nameID in (1, 3, 4, 6, 16):
            name.string = str(name).replace("Inter", "InterPaper")
    font["CFF "].cff.fontNames = [f"InterPaper-{weight}"]
    font.save(FONTS / f"InterPaper-{weight}.otf")
