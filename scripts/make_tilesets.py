"""Makes each look's tileset, a PNG and a TSX, from its drawing in assets/art/tiles. scripts/make_tiles runs it.

A drawing holds only what is the look's own, as groups with these ids. A group's transform only lays it out for viewing.

    ground       100 by 100, and seamless. Its first fill is the terrain's colour in Tiled
    top          the edge that is walked on
    other-top    optional: that edge in tiles 21 to 23
    underside    optional: an edge for ceilings
    tile-16..19  what lies in the ground
    tile-20..23  what lies on its top edge
    tile-24..31  decorations that stand, drawn from the middle of their foot
    tile-32..35  decorations that hang, drawn from the middle of the ceiling
    tile-36, 38  decorations that stand two tiles tall, whose lower halves become tiles 37 and 39
"""
import subprocess
from pathlib import Path
from xml.etree import ElementTree

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SIDE = 100
COLUMNS, ROWS = 8, 5
# Tiles 0 to 15 are ground, numbered by the sum of their open sides. src/game/map/map_art.cpp relies on that,
# and so does assets/levels/extensions/piggyback.js.
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
INNER_VARIANTS, TOP_VARIANTS, STANDING, HANGING, TALL = 16, 20, 24, 32, 36
INK = "#3b2a3a"
OUTLINE = 5
CORNER = 14
SHADE = 12


def open_sides(tile: int) -> int:
    return tile if tile < INNER_VARIANTS else 0 if tile < TOP_VARIANTS else UP


def border(sides: int, style: str = "") -> str:
    """The middle of the outline, which lies far outside the tile where a side is not open."""
    top, right, bottom, left = (OUTLINE / 2 if sides & side else -SIDE for side in (UP, RIGHT, DOWN, LEFT))
    return (f'<rect x="{left}" y="{top}" width="{SIDE - left - right}" height="{SIDE - top - bottom}" '
            f'rx="{CORNER - OUTLINE / 2}" fill="none" {style}/>')


def ground(tile: int, parts: set[str]) -> str:
    sides = open_sides(tile)
    layers = ['<use href="#ground"/>',
              border(sides & ~UP, f'stroke="{INK}" stroke-width="{2 * SHADE - OUTLINE}" opacity="0.13"')]
    if sides & DOWN and "underside" in parts:
        layers.append('<use href="#underside"/>')
    if sides & UP:
        layers.append(f'<use href="#{"other-top" if tile > TOP_VARIANTS and "other-top" in parts else "top"}"/>')
    if tile >= INNER_VARIANTS:
        layers.append(f'<use href="#tile-{tile}"/>')
    outline = border(sides, f'stroke="{INK}" stroke-width="{OUTLINE}"')
    return (f'<clipPath id="inside-{tile}">{border(sides)}</clipPath>'
            f'<g clip-path="url(#inside-{tile})">{"".join(layers)}</g>{outline}')


def decoration(tile: int) -> str:
    if tile >= TALL and tile % 2:
        part, y = tile - 1, SIDE
    else:
        part, y = tile, SIDE if tile < HANGING else 0 if tile < TALL else 2 * SIDE
    return f'<use href="#tile-{part}" x="{SIDE / 2}" y="{y}"/>'


def sheet(drawing: ElementTree.Element) -> str:
    parts = {part.get("id", "") for part in drawing}
    for part in drawing:
        part.attrib.pop("transform", None)
    tiles = (f'<svg x="{tile % COLUMNS * SIDE}" y="{tile // COLUMNS * SIDE}" width="{SIDE}" height="{SIDE}">'
             f'{ground(tile, parts) if tile < STANDING else decoration(tile)}</svg>' for tile in range(COLUMNS * ROWS))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{COLUMNS * SIDE}" height="{ROWS * SIDE}" '
            'stroke-linecap="round" stroke-linejoin="round">'
            f'<defs>{ElementTree.tostring(drawing, "unicode")}</defs>{"".join(tiles)}</svg>')


def tsx(look: str, colour: str) -> str:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<tileset version="1.8" name="{look}" tilewidth="{SIDE}" tileheight="{SIDE}" '
             f'tilecount="{COLUMNS * ROWS}" columns="{COLUMNS}">',
             f' <image source="{look}.png" width="{COLUMNS * SIDE}" height="{ROWS * SIDE}"/>']
    for tile in range(STANDING):
        rarity = "" if tile < INNER_VARIANTS else f' probability="{0.03 if tile < TOP_VARIANTS else 0.12}"'
        lines.append(f' <tile id="{tile}"{rarity}><properties><property name="solid" type="bool" value="true"/>'
                     '</properties></tile>')
    lines += [' <wangsets><wangset name="Ground" type="edge" tile="1">',
              f'  <wangcolor name="Ground" color="{colour}" tile="1" probability="1"/>']
    for tile in range(STANDING):
        if open_sides(tile) != UP | RIGHT | DOWN | LEFT:
            edges = ",".join("0,0" if open_sides(tile) & side else "1,0" for side in (UP, RIGHT, DOWN, LEFT))
            lines.append(f'  <wangtile tileid="{tile}" wangid="{edges}"/>')
    return "\n".join([*lines, " </wangset></wangsets>", "</tileset>", ""])


def make(source: Path) -> None:
    drawing = ElementTree.parse(source).getroot()
    colour = drawing.findall("*[@id='ground']/*[@fill]")[0].attrib["fill"]
    target = ASSETS / "levels/tilesets" / source.name
    picture = subprocess.check_output(["rsvg-convert"], input=sheet(drawing).encode())
    # A level's pictures are sent to every guest, so they are cut down to a palette.
    picture = subprocess.check_output(["pngquant", "--nofs", "--strip", "--speed", "1", "-"], input=picture)
    target.with_suffix(".png").write_bytes(picture)
    target.with_suffix(".tsx").write_text(tsx(source.stem, colour))


if __name__ == "__main__":
    for svg in sorted(ASSETS.glob("art/tiles/*.svg")):
        make(svg)
