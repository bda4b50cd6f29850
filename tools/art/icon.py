"""Paints the game's icon: a brass ring on the night sky, with the runner's scarf through it."""
import numpy as np

from paint import Sheet, gradient, rgb, save

SIZE = 32


def main() -> None:
    sheet = Sheet(SIZE, SIZE)
    sheet.colour = gradient(sheet.y / SIZE, 0x1c2858, 0x4078c0)
    wave = 17 + 3.5 * np.sin(sheet.x / 4.5)
    scarf = 4 - sheet.x / 12 - abs(sheet.y - wave)
    ring = 2.4 - abs(sheet.disc(16, 16, 10.5))
    sheet.raised(ring, rgb(0xf8c848))
    sheet.fill(np.where(sheet.x > 16, np.minimum(scarf, -ring), scarf), rgb(0xe83838))
    save(sheet.texels(), "tools/editor/Handhold/Icon.png")


if __name__ == "__main__":
    main()
