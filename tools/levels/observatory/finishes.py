"""The observatory's palette."""
from mapkit import Paint, Skin

TRIM = Paint("stone_trim", hang=True)
FRIEZE = Paint("stone_frieze", hang=True)
GREAT_FRIEZE = Paint("stone_frieze", scale=2, hang=True)
COPPER = Paint("stone_copper", scale=1.5)
ROOF = "stone_roof"
BRONZE = "stone_bronze"
MARBLE = "stone_marble"
WOOD = "stone_wood"
WATER = Paint("stone_water", scale=2)

WALL = Skin("stone", top="stone_flags")
ASHLAR = Skin("stone_block", top=MARBLE)
BRICK = Skin("stone_brick", top=MARBLE)
PLASTER = Skin("stone_plaster", top=MARBLE)
FOOTING = Skin(Paint("stone_dark", scale=1.5), top="stone_flags")
STEPS = Skin(Paint("stone_step", hang=True), top="stone_flags")
# A large scale also spaces the baked light out, which keeps a level's file small.
ROCK = Skin(Paint("stone_rock", scale=6), top=Paint("stone_grass", scale=6))
DEEP_ROCK = Skin(Paint("stone_rock", scale=16), bottom="skip")

IVY = "climb"
HOLDS = "climb_holds"
CLING = "cling"
GLAZE = "slick"
RING = Paint("hook", fit=(64, 64))
ARROW = Paint("stone_arrow", fit=(64, 64))
BANNER = Paint("stone_banner", fit=(32, 64))
DIAL = Paint("stone_dial", fit=(128, 128))


def windows(count: int) -> Paint:
    """A row of them, stretched over a face."""
    return Paint("stone_window", fit=(32 * count, 64))
