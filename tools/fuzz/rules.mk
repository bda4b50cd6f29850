# `make fuzz` builds the fuzzers of tests/fuzz under build/fuzz, and runs each for FUZZ_SECONDS.
# ONLY=word picks them by name. Each goes on from the corpus that it has made before.

FUZZ_SECONDS ?= 1200
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/fuzz_*$(ONLY)*.c))

.PHONY: fuzz fuzzers

fuzz: fuzzers
	@printf '%s\n' $(FUZZERS) | xargs -P $(JOBS) -n 1 tools/fuzz/run.sh $(FUZZ_SECONDS)

fuzzers:
	@tools/make/packages.sh play fuzz
	@$(MAKE) $(PARALLEL) build/fuzz/sampler.lvl
	@$(MAKE) $(PARALLEL) BUILD=build/fuzz SANITIZE=1 CC=clang \
		CFLAGS='-O2 -g -fsanitize=fuzzer-no-link' $(FUZZERS:%=build/fuzz/%)

ifneq ($(BUILD),build/fuzz)

build/fuzz/sampler.lvl: tests/samples/sampler.map build/handhold-mapc
	@mkdir -p $(@D)
	$(call say,level) build/handhold-mapc $< -o $@

else

$(BUILD)/fuzz_route: $(call objects,tools/route/route_file.c tools/route/move_names.c)
$(FUZZERS:%=$(BUILD)/%): $(BUILD)/%: $(BUILD)/obj/tests/fuzz/%.o \
		$(call objects,tests/fuzz/fuzz.c tests/fuzz/plain_zlib.c) $(LIBRARIES)
	$(link) -fsanitize=fuzzer $(LIBS)

$(BUILD)/obj/src/base/stb.o: INCLUDES = -include tests/fuzz/plain_zlib.h

# Tracing comparisons helps to get through a parser, and only slows down the rest.
$(foreach folder,anim audio camera math move render ui,$(BUILD)/obj/src/$(folder)/%.o) \
$(BUILD)/obj/src/level/trace.o $(BUILD)/obj/src/base/checksum.o: \
	private CODE_FLAGS += -fno-sanitize-coverage=trace-cmp

endif

# `make refusals` times the refusal of a file past each limit.
.PHONY: refusals
refusals:
	@tools/make/packages.sh play test bench
	@$(MAKE) $(PARALLEL) all build/tests/game/test_limits
	@tools/fuzz/refusals.sh
