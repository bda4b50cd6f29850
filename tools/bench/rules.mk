# `make bench` runs the four benchmarks below in turn. Narrow or widen it with the three lists.

BENCH_TARGETS ?= armv5 armv6 mipsel armv7 aarch64
BENCH_RUNS ?= $(wildcard data/runs/*.run data/runs/*/*.run)
BENCH_MAPS ?= data/levels/yard.map $(wildcard $(HANDHOLD_MAPS)/librequake/lq_e1m1.map)

# A folder of maps made for other games, which tests and benchmarks use when it is there.
export HANDHOLD_MAPS ?= ../shared/maps

.PHONY: bench bench-frames bench-footprint bench-views bench-compile bench-programs

bench:
	@set -e; for part in frames footprint views compile; do $(MAKE) bench-$$part; echo; done

bench-programs:
	@tools/make/packages.sh play cross bench
	@$(MAKE) $(PARALLEL) -s all build/frametime.so build/icount.so >&2
	@for target in $(EMULATED); do \
		$(MAKE) $(PARALLEL) -s TARGET=$$target build/$$target/handhold-sim data >&2 || exit; done

bench-footprint: EMULATED = armv6
bench-footprint: bench-programs
	@$(PYTHON) tools/bench/footprint.py $(BENCH_RUNS)

bench-views: EMULATED = armv5 armv6 armv7 aarch64
bench-views: bench-programs
	@tools/make/packages.sh peers
	@$(MAKE) $(PARALLEL) -s build/peers >&2
	@$(PYTHON) tools/bench/views.py $(HANDHOLD_MAPS)/librequake

bench-frames: EMULATED = $(BENCH_TARGETS)
bench-frames: bench-programs
	@$(PYTHON) tools/bench/frames.py --jobs $(JOBS) --targets $(BENCH_TARGETS) --runs $(BENCH_RUNS)

bench-compile:
	@tools/make/packages.sh play bench
	@$(MAKE) $(PARALLEL) -s build/handhold-mapc >&2
	@$(PYTHON) tools/bench/compiling.py $(BENCH_MAPS)

build/frametime.so: tools/bench/frametime_plugin.c
	@mkdir -p $(@D)
	$(call say,compile) cc -std=c11 -D_POSIX_C_SOURCE=200809L $(WARNINGS) -O2 -shared -fPIC $< -o $@

# The peers are dependencies of this benchmark alone.
BULLET_FLAGS = -std=c++17 -Itools $(patsubst -I%,-isystem %,$(shell pkg-config --cflags bullet))

$(BUILD)/peers: $(call objects,tools/bench/peers/*.c tools/bench/peers/*.cpp) $(LIBRARIES)
	$(link) $(LIBS) -lOSMesa -lBulletCollision -lLinearMath -lstdc++

$(BUILD)/obj/%.o: %.cpp $(BUILD)/obj/flags
	@mkdir -p $(@D)
	$(call say,compile) $(CXX) $(BULLET_FLAGS) -Wall -Wextra $(if $(WERROR),-Werror) $(CFLAGS) \
		-MMD -MP -c $< -o $@

build/icount.so: tools/bench/icount_plugin.c
	@mkdir -p $(@D)
	$(call say,compile) cc -std=c11 -D_POSIX_C_SOURCE=200809L $(WARNINGS) -O2 -shared -fPIC $< -o $@
