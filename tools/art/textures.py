"""Paints data/textures/. Each is named after its painter, and shows as it looks in full sun."""
import facades
import holds
import machines
import masonry
import nature
import ornament
import regions
from paint import save

if __name__ == "__main__":
    for module in (masonry, ornament, nature, holds, facades, machines, regions):
        for painter in module.PAINTERS:
            save(painter().texels(), f"data/textures/{painter.__name__}.png")
