"""make_emoji.py FONT FOLDER: draws a colour font's emoji small, for src/platform/emoji.cpp. The build runs it.

Noto Color Emoji is 10 MB, which the archives have no room for. FOLDER gets index.txt, with one emoji on each line,
and their pictures in that order, as columns of squares in 0.png, 1.png and so on.
"""
import re
import sys
from pathlib import Path

from emoji import EMOJI_DATA
from PIL import Image, ImageDraw, ImageFont, features

FONT_SIZE = 109  # the only one that the font has
FONT_SQUARE = 136
SIDE = 40
ON_SHEET = 32
COLOURS = 128
VARIATION_SELECTOR = "\ufe0f"
WITH_SKIN_TONE = re.compile(".[\U0001f3fb-\U0001f3ff]")


def draw(font: ImageFont.FreeTypeFont, emoji: str) -> Image.Image:
    picture = Image.new("RGBA", (FONT_SQUARE, FONT_SQUARE))
    ImageDraw.Draw(picture).text((0, 4), emoji, font=font, embedded_color=True)
    return picture.resize((SIDE, SIDE), Image.Resampling.BOX)


def main(font_file: str, folder: Path) -> None:
    if not features.check("raqm"):  # type: ignore[no-untyped-call]
        sys.exit("Pillow needs libraqm to join flags and families")
    font = ImageFont.truetype(font_file, FONT_SIZE)
    plain = {emoji.replace(VARIATION_SELECTOR, "") for emoji in EMOJI_DATA if not WITH_SKIN_TONE.search(emoji)}
    # A sequence that the font cannot join is wider, and the game draws its parts.
    index = sorted(emoji for emoji in plain if 0 < font.getlength(emoji) <= FONT_SQUARE)
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(index), ON_SHEET):
        sheet = Image.new("RGBA", (SIDE, SIDE * ON_SHEET))
        for row, emoji in enumerate(index[first:first + ON_SHEET]):
            sheet.paste(draw(font, emoji), (0, row * SIDE))
        sheet.quantize(COLOURS).save(folder / f"{first // ON_SHEET}.png", optimize=True)
    (folder / "index.txt").write_bytes("".join(f"{emoji}\n" for emoji in index).encode())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
