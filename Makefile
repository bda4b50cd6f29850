# make            the programs and the data, under build/
# make run        install what is missing, build, play
# make test       install what is missing, build, test (ONLY=word picks tests by name)
# make install    honours PREFIX and DESTDIR; STRIP= keeps the symbols
# make libretro   the libretro core
# make web        the browser build, in build/web/; make run-web serves it
# make dist       every package, under dist/; make test-packages tries them
# make bench, make lint, make format, make clean
#
# TARGET=armv5|armv6|armv7|aarch64|mipsel|riscv64 builds under build/TARGET/, SANITIZE=1 builds
# under build/sanitize/, and WERROR=1 makes warnings errors.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
MAKEFLAGS += --no-print-directory

CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
PYTHON ?= /usr/bin/python3
STRIP ?= $(if $(TARGET),$(TOOLCHAIN_$(TARGET))-)strip
BUILD := build$(addprefix /,$(TARGET))$(addprefix -,$(LIBC))$(if $(SANITIZE),/sanitize)$(if $(PIC),/pic)
JOBS ?= $(shell tools/make/jobs.sh)
ZIG ?= $(firstword $(shell command -v zig) build/zig/bin/zig)
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

include tools/make/compile.mk
include $(if $(TARGET),tools/make/cross.mk)
include tools/make/programs.mk
include tools/make/data.mk
include tools/make/install.mk
include tools/make/checks.mk
include ports/libretro/rules.mk ports/web/rules.mk
include $(wildcard tools/*/rules.mk)

.PHONY: all first-data run clean

all: $(PROGRAMS) data

# The title screen needs only the Yard.
first-data: $(if $(LEVEL),data,$(BUILD)/data/levels/yard.lvl $(LINKED_DATA))

run:
	@tools/make/packages.sh play
	@$(MAKE) $(PARALLEL) $(BUILD)/handhold $(BUILD)/handhold-sim first-data
	@tools/make/play.sh '$(MAKE) -s' $(BUILD) $(LEVEL)

clean:
	$(RM) -r build dist

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
