# `make art` paints the textures and the skies again. They are committed, so building the game needs
# no Python.

PYTHON ?= /usr/bin/python3

.PHONY: art
art:
	@tools/make/packages.sh art
	$(PYTHON) tools/art/textures.py
	PYTHONPATH=tools/levels $(PYTHON) tools/art/skies.py
