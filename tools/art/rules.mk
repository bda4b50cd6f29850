# `make art` paints the textures, the skies and the icon again. They are committed, so building
# the game needs no Python.

.PHONY: art
art:
	@tools/make/packages.sh art
	$(PYTHON) tools/art/textures.py
	$(PYTHON) tools/art/icon.py
	PYTHONPATH=tools/levels $(PYTHON) tools/art/skies.py

# `make gallery` takes the README's pictures again.
.PHONY: gallery
gallery: $(BUILD)/handhold-sim data
	@tools/make/packages.sh art
	$(PYTHON) tools/art/gallery.py
	$(PYTHON) tools/art/contact_sheet.py

# `make postcards` takes the chart's picture of each level again.
.PHONY: postcards
postcards: $(BUILD)/handhold-sim data
	@tools/make/packages.sh art
	$(PYTHON) tools/art/postcards.py
