# `make runs` has the route finder remake data/runs/NAME.run from each tools/levels/NAME.route, and
# `make run-NAME` remakes one. They are needed after a change to a level, the tuning or the moves.

ROUTE_FLAGS ?= --blur --quiet
RUN_TARGETS := $(patsubst tools/levels/%.route,run-%,$(wildcard tools/levels/*.route))

.PHONY: runs $(RUN_TARGETS)
runs: $(RUN_TARGETS)

$(RUN_TARGETS): run-%: $(BUILD)/handhold-route data
	$(BUILD)/handhold-route $(ROUTE_FLAGS) $* tools/levels/$*.route -o data/runs/$*.run
