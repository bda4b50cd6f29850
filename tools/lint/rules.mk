# `make lint` runs every check below; each can be run by its own name. `make format` mends the layout.

C_FILES := $(shell find src ports tests tools -name '*.[ch]' -o -name '*.cpp')
SHELL_FILES = .ci/run $(shell find ports tests tools -name '*.sh')
LINTS := lint-format lint-shell lint-python lint-folders lint-floats lint-tidy

.PHONY: lint format $(LINTS) floats-in-objects lint-tidy-cpp

lint:
	@tools/make/packages.sh play test lint peers
	@$(MAKE) $(PARALLEL) --keep-going $(LINTS)

format:
	clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-shell:
	@shellcheck -x $(SHELL_FILES)

lint-python:
	@flake8 tools tests
	@set -e; for folder in $(sort $(dir $(wildcard tools/*/*.py))); do \
		MYPYPATH=tools/levels mypy --strict --no-error-summary --cache-dir build/mypy $$folder; done

lint-folders:
	@tools/lint/folder-order.sh

lint-floats:
	@$(MAKE) TARGET=armv5 floats-in-objects

# stb.c is not our code, and its floating point is in the JPEG and HDR writers, which nothing calls.
FIXED_POINT_FILES = $(filter-out src/compile/% src/base/stb.c,$(wildcard src/*/*.c ports/*/*.c))
floats-in-objects: $(call objects,src/compile/polygon.c) $(call objects,$(FIXED_POINT_FILES))
	@tools/lint/no-floating-point.sh $(TOOLCHAIN_$(TARGET))-nm $^

# The analyzer follows a fifth of its usual number of paths, to keep CI short.
ANALYZER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=45000

# A file is checked again when its object is rebuilt, which covers the headers that it includes.
lint-tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES))) lint-tidy-cpp

lint-tidy-cpp:
	@clang-tidy --quiet $(filter %.cpp,$(C_FILES)) -- $(BULLET_FLAGS) 2>&1 | (! grep -v 'warnings\? generated')

$(BUILD)/tidy/%.ok: $(BUILD)/obj/%.o .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $*.c -- -Isrc $(TEST_INCLUDES) $(SDL_CFLAGS) $(LANGUAGE) \
		$(ANALYZER_BUDGET) >$@.log 2>&1 || { grep -v 'warnings\? generated' $@.log; exit 1; }
	@mv $@.log $@
