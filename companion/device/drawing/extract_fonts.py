"""Copies the glyphs that the box needs out of Debian's xfonts-base. Pillow's own loader stops at 256 of them."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from companion.device.drawing.fonts import FOLDER, FONTS, Font

SOURCE = Path("/usr/share/fonts/X11/misc")
BLOCKS = (
    (0x20, 0x7E),
    (0xA0, 0x24F),  # Latin
    (0x384, 0x3CE),  # Greek
    (0x400, 0x4FF),  # Cyrillic
    (0x1E00, 0x1EFF),  # Vietnamese and Welsh
    (0x2010, 0x2044),  # punctuation
    (0x20A0, 0x20BF),  # currencies
    (0x2190, 0x21FF),  # arrows
    (0x2200, 0x2265),  # mathematics
    (0x2580, 0x2717),  # shapes, suits, dice and ticks
)


def extract(font: Font) -> str:
    """One line a glyph: its code point, then its rows from the top, in hexadecimal."""
    face = ImageFont.truetype(SOURCE / f"{font.name}.pcf.gz", font.height, layout_engine=ImageFont.Layout.BASIC)

    def rows(code: int) -> str:
        cell = Image.new("1", (font.width, font.height))
        ImageDraw.Draw(cell).text((0, 0), chr(code), fill=1, font=face)
        return cell.tobytes().hex()

    absent = rows(0x10FFFD)
    glyphs = {code: rows(code) for first, last in BLOCKS for code in range(first, last + 1)}
    return "".join(f"{code:04x}:{glyph}\n" for code, glyph in glyphs.items() if glyph != absent or code == 0x20)


if __name__ == "__main__":
    for each in FONTS:
        (FOLDER / f"{each.name}.hex").write_text(extract(each), encoding="ascii")
