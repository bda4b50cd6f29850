# Tests are tests/AREA/test_NAME.c, on cmocka, and tests/AREA/test_NAME.sh. A C test is linked with
# tests/support and with the other C files of its own folder.

C_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c))
ALL_TESTS := $(C_TESTS) $(wildcard tests/*/test_*.sh)
TESTS := $(foreach test,$(ALL_TESTS),$(if $(findstring $(or $(ONLY),test_),$(test)),$(test)))

.PHONY: test test-programs

test:
	@tools/make/packages.sh play test
	@$(MAKE) $(PARALLEL) test-programs
	@tools/make/run-tests.sh $(BUILD) $(JOBS) $(TESTS)

test-programs: $(PROGRAMS) example $(TESTS)

test_helpers = $(call objects,$(filter-out $(1)test_%,$(wildcard $(1)*.c)))

.SECONDEXPANSION:
$(C_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $$(call test_helpers,$$(dir $$*)) \
		$(call objects,tests/support/*.c) $(LIBRARIES)
	@mkdir -p $(@D)
	$(link) -lcmocka $(LIBS)

$(BUILD)/tests/sdl2/test_devices: $(BUILD)/obj/ports/sdl2/devices.o
$(filter $(BUILD)/tests/fbdev/%,$(C_TESTS)): \
		$(call objects,$(filter-out %/main.c,$(wildcard ports/fbdev/*.c)))
$(BUILD)/tests/sdl2/%: LIBS += $(SDL_LIBS)
$(BUILD)/obj/tests/sdl2/%.o: INCLUDES = $(TEST_INCLUDES) $(SDL_CFLAGS)

# These tests stand between the game and the C library.
wrap = $(foreach name,$(1),-Wl,--wrap=$(name))
$(BUILD)/tests/screens/test_failing_card: LIBS += $(call wrap,open64 write fsync close rename mkdir \
	fopen64 stat64 access)
$(BUILD)/tests/screens/test_daily: LIBS += $(call wrap,time)
$(BUILD)/tests/screens/test_memory: LIBS += $(call wrap,malloc calloc realloc free)

# `make test-targets` cross-builds, and checks under emulation that each target matches the host.
# `make test-compilers` does so for the host's other builds. RUNS=all plays every run, not one.
TEST_TARGETS ?= armv5 armv6 armv7 aarch64 mipsel riscv64
TEST_COMPILERS ?= gcc-O0 clang-O0 clang-O2
export RUNS ?= yard

.PHONY: test-targets test-compilers test-frame-buffer
test-targets:
	@tools/make/packages.sh play cross
	@$(MAKE) $(PARALLEL) all
	@for target in $(TEST_TARGETS); do $(MAKE) $(PARALLEL) -s TARGET=$$target all || exit; done
	@printf '%s\n' $(TEST_TARGETS) | xargs -P $(JOBS) -n 1 tests/ports/same_everywhere.sh

test-compilers:
	@tools/make/packages.sh play compilers
	@$(MAKE) $(PARALLEL) all
	@for way in $(TEST_COMPILERS); do $(MAKE) $(PARALLEL) -s BUILD=build/$$way CC=$${way%-*} \
		CFLAGS=-$${way#*-} build/$$way/handhold-sim build/$$way/handhold-mapc data || exit; done
	@printf '%s\n' $(TEST_COMPILERS) | xargs -P $(JOBS) -n 1 tests/ports/same_everywhere.sh

# Boots Debian's kernel in an emulated PC, for a real frame buffer, keyboard and sound card.
test-frame-buffer:
	@tools/make/packages.sh play machine
	@$(MAKE) $(PARALLEL) -s all $(BUILD)/tests/fbdev/handhold-static
	@tests/fbdev/on_a_kernel.sh

$(BUILD)/tests/fbdev/handhold-static: $(call objects,ports/fbdev/*.c) $(LIBRARIES)
	@mkdir -p $(@D)
	$(link) -static $(LIBS)
