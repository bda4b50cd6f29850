# `make levels` rewrites each .map that has a generator here. The maps are committed, so building
# the game needs no Python. A module that is shared between generators goes in a folder.

.PHONY: levels
levels:
	@set -e; for generator in tools/levels/*.py; do $(PYTHON) $$generator; done
