# `make reach` redraws the manual's reach chart, and prints the table that goes with it.

.PHONY: reach
reach:
	@$(MAKE) $(PARALLEL) -s $(BUILD)/handhold-reach data >&2
	@$(BUILD)/handhold-reach -o docs/reach.svg
