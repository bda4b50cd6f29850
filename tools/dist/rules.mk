# `make dist` makes every package under dist/, and `make dist PACKAGES="onion v90"` only those.
# ports/NAME/pack.sh builds what its package needs. `make test-packages` tries them under emulation.

PACKAGES ?= source debian libretro portmaster onion minui a30 opendingux funkey rg35xx v90 retropie web
MOST_PACKAGE_BYTES := 20000000

.PHONY: dist test-packages

dist:
	@tools/make/packages.sh play dist $(if $(filter-out source,$(PACKAGES)),cross libretro)
	@$(if $(filter-out source,$(PACKAGES)),tools/dist/find-zig.sh $(ZIG) && $(MAKE) $(PARALLEL) -s all $(SOURCES)/include)
	@for package in $(PACKAGES); do \
		MAKE_COMMAND_LINE='$(MAKE) $(PARALLEL) -s' ZIG='$(ZIG)' ports/$$package/pack.sh || exit; done
	@! find dist -type f -size +$(MOST_PACKAGE_BYTES)c | sed 's/$$/ is over 20 MB/' | grep .

test-packages: dist $(addprefix build/libraries/,arm64 armhf armel)
	@tools/make/packages.sh test-packages
	@$(MAKE) $(PARALLEL) -s build/play-core
	@for target in armv7 aarch64; do $(MAKE) $(PARALLEL) -s TARGET=$$target LIBC=glibc PIC=1 \
		build/$$target-glibc/pic/play-core || exit; done
	@tools/make/run-tests.sh $(BUILD) $(JOBS) $(patsubst %,tests/packages/%.sh,$(filter-out web,$(PACKAGES)))
	@$(if $(filter web,$(PACKAGES)),$(MAKE) test-web)

# A front end for a packaged core.
$(BUILD)/play-core: $(call objects,tests/packages/play_core.c tests/libretro/front_end.c) $(LIBRARIES)
	$(link) -ldl $(LIBS)

build/libraries/%:
	@tests/packages/fetch-libraries.sh $* $@
