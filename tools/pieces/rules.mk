# The pieces of seeded courses: see docs/seeded.md. Their maps are committed, so building the game
# needs no Python.

.PHONY: pieces prove run-seeded

pieces:
	@PYTHONPATH=tools/levels $(PYTHON) tools/pieces/generate.py

PROVE = $(PYTHON) tools/pieces/prove.py --jobs $(JOBS)
prove: $(BUILD)/handhold-route data
	@$(PROVE) pieces && $(PROVE) pairs && $(PROVE) races --count 1000 && $(PROVE) towers --count 100

# The run that the tests play on a seeded course. `make runs` remakes it too.
runs: run-seeded
run-seeded: $(BUILD)/handhold-route data
	$(BUILD)/handhold-route --quiet --no-look daily:2027-01-31 -o tests/seeded/daily.run
