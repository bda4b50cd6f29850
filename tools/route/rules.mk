# `make runs` has the route finder remake data/runs/NAME.run from each tools/levels/NAME.route, and
# `make run-NAME` remakes one. They are needed after a change to a level, the tuning or the moves.

ROUTE_FLAGS ?= --no-look --blur --quiet
RUN_TARGETS := $(patsubst tools/levels/%.route,run-%,$(wildcard tools/levels/*.route))

.PHONY: runs $(RUN_TARGETS)
runs: $(RUN_TARGETS)

$(RUN_TARGETS): run-%: $(BUILD)/handhold-route data
	$(BUILD)/handhold-route $(ROUTE_FLAGS) $* tools/levels/$*.route -o data/runs/$*.run

# A trial also has a run along its hidden line and a tour of its stars. `make medals-NAME` remakes
# all three, and sets the medal times from them.
TRIALS := $(patsubst tools/levels/lines/%-stars.route,%,$(wildcard tools/levels/lines/*-stars.route))

.PHONY: $(TRIALS:%=medals-%)
runs: $(TRIALS:%=medals-%)

GOLD_FLAGS = --effort 6 --blur-ticks 1
STAR_FLAGS = --blur
COURSES := $(shell sed -n 's/^\([a-z]*\) .*/\1/p' tools/levels/courses.txt)
$(COURSES:%=medals-%): GOLD_FLAGS = --effort 2 --blur --blur-ticks 1 --blur-degrees 0
$(COURSES:%=medals-%): STAR_FLAGS =

$(TRIALS:%=medals-%): medals-%: run-% $(BUILD)/handhold-sim
	$(BUILD)/handhold-route --quiet --fast $(GOLD_FLAGS) $* tools/levels/lines/$*-gold.route -o data/runs/gold/$*.run
	$(BUILD)/handhold-route --quiet $(STAR_FLAGS) $* tools/levels/lines/$*-stars.route -o data/runs/stars/$*.run
	tools/route/medals.sh $(BUILD)/handhold-sim $*

# The Yard and the Spire have a gold line and no tour. They are long, so the search is a short one.
LONG_MEDALS := medals-yard medals-spire
.PHONY: $(LONG_MEDALS)
runs: $(LONG_MEDALS)

medals-yard: GOLD_FLAGS = --effort 2 --blur --blur-ticks 1 --blur-degrees 0
medals-spire: GOLD_FLAGS = --blur --blur-ticks 1 --blur-degrees 0

$(LONG_MEDALS): medals-%: run-% $(BUILD)/handhold-sim
	$(BUILD)/handhold-route --quiet --fast $(GOLD_FLAGS) $* tools/levels/lines/$*-gold.route -o data/runs/gold/$*.run
	tools/route/medals.sh $(BUILD)/handhold-sim $*

# Checks that a course cannot be finished without its moves. It is slow, and is not a part of CI.
.PHONY: needs
needs: $(BUILD)/handhold-route data
	@grep -v '^#' tools/levels/courses.txt | while read -r name moves; do \
		$< --quiet --without $$moves $$name tools/levels/$$name.route 2>&1 | grep 'was not made' || \
		{ echo "$$name does not need $$moves"; exit 1; }; done

# Rewrites data/tuning.ini from the defaults in src/config/tuning_keys.h.
.PHONY: tuning
tuning: $(BUILD)/handhold-sim
	mkdir -p $(BUILD)/no-tuning && : >$(BUILD)/no-tuning/tuning.ini
	{ sed '/^$$/q' data/tuning.ini && $< --data $(BUILD)/no-tuning --print-tuning; } >$(BUILD)/tuning.ini
	mv $(BUILD)/tuning.ini data/tuning.ini

# Needed after any change to a run, the look or the sound.
.PHONY: hashes
hashes: $(BUILD)/handhold-sim data
	tools/route/hashes.sh $(BUILD)/handhold-sim >$(BUILD)/hashes.txt
	mv $(BUILD)/hashes.txt data/runs/hashes.txt
