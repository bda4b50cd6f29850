# `make web` builds the browser's static files in build/web, and `make run-web` serves them.

WEB_PORT ?= 8000
comma := ,
WEB_EXPORTS := start stop pause hold hold_key frame pack unpack unpack_saves
WEB_FLAGS := -sENVIRONMENT=worker -sMODULARIZE -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM \
	-sEXPORTED_RUNTIME_METHODS=FS,ccall,UTF8ToString -sEXPORT_NAME=createHandhold

# Debian keeps the modules that Emscripten needs here, and a Node.js from elsewhere does not know it.
export NODE_PATH ?= /usr/share/nodejs

.PHONY: web run-web test-web

web:
	@tools/make/packages.sh play web
	@$(MAKE) $(PARALLEL) data
	@$(MAKE) $(PARALLEL) TARGET=wasm CFLAGS=-O2 build/wasm/handhold.js
	@ports/web/gather.sh build/wasm build/web

run-web: web
	@echo "Open http://localhost:$(WEB_PORT)/ in a browser."
	@$(PYTHON) -m http.server --bind 127.0.0.1 --directory build/web $(WEB_PORT)

# The simulator is built for the browser too, to check that it gives the same hashes.
test-web: web
	@tools/make/packages.sh browser
	@$(MAKE) $(PARALLEL) -s build/handhold-mapc
	@$(MAKE) $(PARALLEL) TARGET=wasm CFLAGS=-O2 build/wasm/handhold-sim.js
	@$(PYTHON) -m unittest discover --start-directory tests/web

build/wasm/handhold.js: $(call objects,ports/web/*.c) $(LIBRARIES) ports/web/rules.mk
	$(link) $(WEB_FLAGS) --no-entry -sEXPORTED_FUNCTIONS=$(subst $() ,$(comma),$(WEB_EXPORTS:%=_web_%))

build/wasm/handhold-sim.js: $(call objects,ports/headless/*.c) $(LIBRARIES) ports/web/rules.mk
	$(link) $(WEB_FLAGS) -sEXPORTED_RUNTIME_METHODS=FS,callMain -sINVOKE_RUN=0
