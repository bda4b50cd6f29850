# How a C file becomes an object. CC, CPPFLAGS, CFLAGS and LDFLAGS are the caller's to set.

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla

# Fused multiply-adds would make compiled levels differ from one CPU to the next.
LANGUAGE := -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 -ffp-contract=off -pthread

SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
SHAREABLE := $(if $(PIC),-fPIC -fvisibility=hidden)
CODE_FLAGS = $(LANGUAGE) $(CPU_FLAGS) $(SHAREABLE) $(SANITIZERS) $(CPPFLAGS) $(CFLAGS)
LIBS = -llibfixmath -lutf8proc -lminizip -lz -lm
SDL_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags sdl2))
SDL_LIBS = $(shell pkg-config --libs sdl2)

# The libraries' source packages, for cross builds and for their licences. The headers of stb, SDL
# and libretro suit any CPU, so the host's serve.
SOURCES := build/sources
$(SOURCES)/include: tools/make/fetch-sources.sh
	@tools/make/fetch-sources.sh $(SOURCES)
	@mkdir $@ && ln -s /usr/include/stb /usr/include/SDL2 /usr/include/libretro-common $@

# V=1 shows whole commands.
say = $(if $(V),,@echo "  $(1) $@";)
objects = $(patsubst %,$(BUILD)/obj/%.o,$(basename $(sort $(wildcard $(1)))))
link = $(call say,link) $(CC) $(CODE_FLAGS) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) -o $@

# Tests run from the top of the tree, and find the programs and the data in BUILD_FOLDER.
TEST_INCLUDES = -Itests -Iports -Itools -DBUILD_FOLDER='"$(BUILD)"'
$(BUILD)/obj/tests/%.o: INCLUDES = $(TEST_INCLUDES)
$(BUILD)/obj/tools/%.o: INCLUDES = -Iports -Itools
$(BUILD)/obj/ports/%.o: INCLUDES = -Iports
$(BUILD)/obj/ports/sdl2/%.o: INCLUDES = -Iports $(SDL_CFLAGS)

$(BUILD)/obj/%.o: %.c $(BUILD)/obj/flags
	@mkdir -p $(@D)
	$(call say,compile) $(CC) -Isrc $(INCLUDES) $(LIBRARY_INCLUDES) $(WARNINGS) \
		$(if $(WERROR),-Werror) $(CODE_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/obj/%.o: %.S $(BUILD)/obj/flags
	@mkdir -p $(@D)
	$(call say,compile) $(CC) -Isrc $(CPU_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The library holds minIni, with its call to fopen renamed: see config/ini_file.h. That call is
# fopen64 where the distribution builds for large files.
MININI_OPEN := ini_file_open_text
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
$(BUILD)/obj/minIni.o: $(BUILD)/obj/flags
	$(call say,adapt) $(CC) $(filter -L%,$(LDFLAGS)) -r -nostdlib -u ini_browse -l:libminIni.a -o $@
	@$(OBJCOPY) --redefine-sym fopen64=fopen $@
	@$(OBJCOPY) --redefine-sym fopen=$(MININI_OPEN) $@

# Touched only when the flags change, so that a change rebuilds everything.
.PHONY: always
$(BUILD)/obj/flags: always
	@mkdir -p $(@D)
	@echo '$(CC) $(CODE_FLAGS) $(LDFLAGS)' >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
