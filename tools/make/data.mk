# The programs look for their data in a folder `data` beside them. It holds the compiled levels,
# and links to the rest, so that an edit to a texture or an INI file shows with no rebuild.

.PHONY: data

ifeq ($(BUILD),build)

# MAPC_FLAGS=--fast skips the light bake.
LEVELS := $(patsubst %.map,build/%.lvl,$(wildcard data/levels/*.map))
PIECES := $(patsubst %.map,build/%.lvl,$(wildcard data/pieces/*/*.map))
LINKED_DATA := $(addprefix build/,$(filter-out data/levels data/pieces,$(wildcard data/*)))
LINKED_PIECE_FILES := $(addprefix build/,$(filter-out %.map,$(wildcard data/pieces/*/*)))
COMPILER_OBJECTS := $(call objects,src/compile/*.c src/level/*.c src/math/*.c)

data: $(LEVELS) $(PIECES) $(LINKED_DATA) $(LINKED_PIECE_FILES)

build/data/levels/%.lvl: data/levels/%.map $(COMPILER_OBJECTS) | build/handhold-mapc $(LINKED_DATA)
	@mkdir -p $(@D)
	$(call say,level) build/handhold-mapc $(MAPC_FLAGS) $< -o $@

build/data/pieces/%.lvl: data/pieces/%.map $(COMPILER_OBJECTS) | build/handhold-mapc $(LINKED_DATA)
	@mkdir -p $(@D)
	@build/handhold-mapc $(MAPC_FLAGS) --threads 1 $< -o $@ >/dev/null

$(LINKED_PIECE_FILES): build/%:
	@mkdir -p $(@D) && ln -sfn ../../../../$* $@

$(LINKED_DATA): build/%:
	@mkdir -p $(@D) && ln -sfn ../../$* $@

else

# A compiled level is the same for every CPU, so other builds share the host's.
HOSTCC ?= cc
HOST_CFLAGS ?= -O2 -g
FOR_HOST = BUILD=build TARGET= LIBC= SANITIZE= PIC= CC='$(HOSTCC)' AR=ar \
	CFLAGS='$(HOST_CFLAGS)' CPPFLAGS= LDFLAGS=

data:
	@$(MAKE) $(FOR_HOST) data
	@mkdir -p $(BUILD) && ln -sfnr build/data $(BUILD)/data

endif
