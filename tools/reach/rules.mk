# `make reach` redraws the manual's reach chart, and prints the table that goes with it.

.PHONY: reach
reach: $(BUILD)/handhold-reach data
	@$(BUILD)/handhold-reach -o docs/reach.svg
