# `make install` and `make uninstall`.

.PHONY: install uninstall manual-pages

INSTALLED = $(DESTDIR)$(PREFIX)
INSTALLED_ICON = $(INSTALLED)/share/icons/hicolor/32x32/apps/handhold.png
INSTALLED_KIT = $(INSTALLED)/share/handhold/editor/Handhold
INSTALLED_ENTRY = $(INSTALLED)/share/applications/handhold.desktop
MANUAL_PAGES = $(filter $(PROGRAMS:$(BUILD)/%=build/man/%.6), \
	$(patsubst ports/desktop/%.in,build/man/%,$(wildcard ports/desktop/*.6.in)))

install: all manual-pages
	install -d "$(INSTALLED)/bin" "$(INSTALLED)/share/handhold" "$(INSTALLED)/share/man/man6"
	install -m 755 $(if $(STRIP),-s --strip-program=$(STRIP)) $(PROGRAMS) "$(INSTALLED)/bin"
	cp -RL $(BUILD)/data/. "$(INSTALLED)/share/handhold"
	install -d "$(INSTALLED_KIT)" && cp -R tools/editor/Handhold/. "$(INSTALLED_KIT)"
	ln -sfn ../../textures "$(INSTALLED_KIT)/textures"
	install -m 644 docs/mapping.md "$(INSTALLED)/share/handhold/editor"
	chmod -R u=rwX,go=rX "$(INSTALLED)/share/handhold"
	install -m 644 $(MANUAL_PAGES) "$(INSTALLED)/share/man/man6"
	install -D -m 644 ports/desktop/handhold.desktop "$(INSTALLED_ENTRY)"
	install -D -m 644 tools/editor/Handhold/Icon.png "$(INSTALLED_ICON)"

uninstall:
	$(RM) $(PROGRAMS:$(BUILD)/%="$(INSTALLED)/bin/%") "$(INSTALLED_ENTRY)" "$(INSTALLED_ICON)"
	$(RM) $(MANUAL_PAGES:build/man/%="$(INSTALLED)/share/man/man6/%")
	$(RM) -r "$(INSTALLED)/share/handhold"

# A page's options come from the program's --help, so a cross build asks the host's programs.
ifeq ($(BUILD),build)
manual-pages: $(MANUAL_PAGES)
build/man/%.6: ports/desktop/%.6.in build/% ports/desktop/manual-page.sh
	@mkdir -p $(@D)
	$(call say,page) ports/desktop/manual-page.sh build/$* $< >$@
else
manual-pages: data
	@$(MAKE) $(FOR_HOST) manual-pages
endif
