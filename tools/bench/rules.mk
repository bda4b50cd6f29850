# `make bench` runs the five benchmarks below in turn. Narrow or widen it with the four lists.

BENCH_DEVICES ?= v90 pi-zero rg350 miyoo-mini pi-zero-2
BENCH_RUNS ?= $(wildcard data/runs/*.run)
BENCH_LEVELS ?= $(basename $(notdir $(wildcard data/levels/*.map)))
BENCH_MAPS ?= data/levels/yard.map $(wildcard $(HANDHOLD_MAPS)/librequake/lq_e1m1.map)

# A folder of maps made for other games, which tests and benchmarks use when it is there.
export HANDHOLD_MAPS ?= ../shared/maps

.PHONY: bench bench-frames bench-anywhere bench-footprint bench-views bench-compile bench-programs

TARGET_OF_v90 := armv5
TARGET_OF_pi-zero := armv6
TARGET_OF_rg350 := mipsel
TARGET_OF_miyoo-mini := armv7
TARGET_OF_pi-zero-2 := aarch64

bench:
	@status=0; for part in frames anywhere footprint views compile; do \
		$(MAKE) bench-$$part || status=1; echo; done; exit $$status

bench-programs:
	@tools/make/packages.sh play cross bench
	@$(MAKE) $(PARALLEL) -s all build/tour build/frametime.so >&2
	@for target in $(foreach device,$(EMULATED),$(TARGET_OF_$(device))); do \
		$(MAKE) $(PARALLEL) -s TARGET=$$target data \
		$(addprefix build/$$target/,handhold-sim handhold-fbdev tour) >&2 || exit; done

bench-frames bench-anywhere: EMULATED = $(BENCH_DEVICES)
bench-frames: bench-programs
	@$(PYTHON) tools/bench/frames.py --jobs $(JOBS) --devices $(BENCH_DEVICES) --runs $(BENCH_RUNS)

bench-anywhere: bench-programs
	@$(PYTHON) tools/bench/anywhere.py $(BENCH_LEVELS) --jobs $(JOBS) --devices $(BENCH_DEVICES)

bench-footprint: EMULATED = pi-zero
bench-footprint: bench-programs
	@$(PYTHON) tools/bench/footprint.py $(BENCH_RUNS)

bench-views: EMULATED = v90 pi-zero miyoo-mini
bench-views: bench-programs
	@tools/make/packages.sh peers
	@$(MAKE) $(PARALLEL) -s build/peers >&2
	@$(PYTHON) tools/bench/views.py $(HANDHOLD_MAPS)/librequake

bench-compile:
	@tools/make/packages.sh play bench
	@$(MAKE) $(PARALLEL) -s build/handhold-mapc >&2
	@$(PYTHON) tools/bench/compiling.py $(BENCH_MAPS)

build/frametime.so: tools/bench/frametime_plugin.c
	@mkdir -p $(@D)
	$(call say,compile) cc -std=c11 -D_POSIX_C_SOURCE=200809L $(WARNINGS) -O2 -shared -fPIC $< -o $@

# It reaches inside the game and a port, as only tests may.
$(BUILD)/tour: $(call objects,tests/tour/*.c \
		$(addprefix ports/fbdev/,blit.c console.c flipper.c screen.c)) $(LIBRARIES)
	$(link) $(STATIC) $(LIBS)

# The peers are dependencies of this benchmark alone.
BULLET_FLAGS = -std=c++17 -Itools $(patsubst -I%,-isystem %,$(shell pkg-config --cflags bullet))

$(BUILD)/peers: $(call objects,tools/bench/peers/*.c tools/bench/peers/*.cpp) $(LIBRARIES)
	$(link) $(LIBS) -lOSMesa -lBulletCollision -lLinearMath -lstdc++

$(BUILD)/obj/%.o: %.cpp $(BUILD)/obj/flags
	@mkdir -p $(@D)
	$(call say,compile) $(CXX) $(BULLET_FLAGS) -Wall -Wextra $(if $(WERROR),-Werror) $(CFLAGS) \
		-MMD -MP -c $< -o $@
