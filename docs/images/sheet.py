"""A sheet to draw a figure on. Positions are in points, and a point is two pixels."""

from pathlib import Path

import numpy as np
import wfc
from PIL import Image, ImageDraw, ImageFont
from wfc.arrays import Array

WIDTH = 880
INK, GREY, RED = "#1f2430", "#667085", "#d92d20"
Box = tuple[int, int, int, int]  # Left, top, width and height.


class Sheet:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (2 * WIDTH, 2 * height), "white")
        self.pen = ImageDraw.Draw(self.image)

    def text(self, x: float, y: float, words: str, size: int = 14, color: str = INK) -> None:
        """Centres lines of text below a point."""
        font = ImageFont.truetype("DejaVuSans.ttf", 2 * size)
        self.pen.multiline_text((2 * x, 2 * y), words, color, font, "ma", size // 2, "center")

    def picture(self, image: Image.Image, box: Box) -> None:
        left, top, width, height = (2 * length for length in box)
        is_enlarged = width >= image.width
        resampling = Image.Resampling.NEAREST if is_enlarged else Image.Resampling.LANCZOS
        fitted = image.convert("RGBA").resize((width, height), resampling)
        self.image.paste(fitted, (left, top), fitted)

    def cells(self, x: int, y: int, colors: Array, side: int) -> None:
        """Draws colours as squares, with gaps between them if they are large."""
        rows, columns = colors.shape
        pixels = wfc.unpack_colors(colors).repeat(2 * side, 0).repeat(2 * side, 1)
        if side >= 10:
            pixels[::2 * side, :, 3] = pixels[:, ::2 * side, 3] = 120
        self.picture(Image.fromarray(pixels), (x, y, columns * side, rows * side))

    def frame(self, box: Box, color: str = INK) -> None:
        """Outlines a box from outside."""
        left, top, width, height = (2 * length for length in box)
        corners = left - 4, top - 4, left + width + 4, top + height + 4
        self.pen.rounded_rectangle(corners, 5, outline=color, width=5)

    def arrow(self, x: float, y: float) -> None:
        self.text(x, y - 15, "→", 24, GREY)

    def save(self, path: Path) -> None:
        self.image.save(path, optimize=True)


def from_text(rows: str, colors: dict[str, str]) -> Array:
    """Makes colours of a drawing whose rows have spaces between them."""
    pixels = [[list(bytes.fromhex(colors[cell])) for cell in row] for row in rows.split()]
    return wfc.pack_colors(np.array(pixels, np.uint8))
