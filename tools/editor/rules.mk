# `make editor-kit` gathers a TrenchBroom game folder in build/editor/Handhold.

EDITOR_KIT := build/editor/Handhold

.PHONY: editor-kit
editor-kit:
	@$(RM) -r $(EDITOR_KIT) && mkdir -p $(EDITOR_KIT)
	@cp -R tools/editor/Handhold/. data/textures $(EDITOR_KIT)
	@echo "Copy $(EDITOR_KIT) into ~/.TrenchBroom/games/, as docs/mapping.md describes."
