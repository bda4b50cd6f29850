# The game is a library; each program is a port or a tool linked with it.

LIBRARY := $(BUILD)/libhandhold.a
PORT_LIBRARY := $(BUILD)/libports.a
LIBRARIES := $(PORT_LIBRARY) $(LIBRARY) $(CROSS_LIBRARIES)

# A browser has no Linux devices, and takes no assembly.
LEFT_OUT := $(if $(filter wasm,$(TARGET)),%/codes.o %/profile.o %/probe.o %/probe_screen.o %/launch.o \
	$(call objects,src/*/*.S))

$(LIBRARY): $(filter-out $(LEFT_OUT),$(call objects,src/*/*.c src/*/*.S)) $(if $(TARGET),,$(BUILD)/obj/minIni.o)
$(PORT_LIBRARY): $(filter-out $(LEFT_OUT),$(call objects,ports/common/*.c))
$(LIBRARY) $(PORT_LIBRARY):
	@mkdir -p $(@D) && $(RM) $@
	$(call say,archive) $(AR) rcs $@ $^

# The route finder's quick square root needs the linker's --wrap, which zig's does not have.
UNLINKED := $(if $(LIBC),%/quick_root.o)
WRAP_ROOT := -Wl,--wrap=fix16_sqrt

# $(call program,NAME,FOLDER,LINKER FLAGS) builds build/NAME from the C files in FOLDER.
define program
PROGRAMS += $(BUILD)/$(1)
$(BUILD)/$(1): $(filter-out $(UNLINKED),$(call objects,$(2)/*.c)) $(LIBRARIES)
	$$(link) $(3) $$(LIBS)
endef

# A musl build is static, so it cannot use the device's SDL2.
ifneq ($(LIBC),musl)
$(eval $(call program,handhold,ports/sdl2,$$(SDL_LIBS)))
endif
$(eval $(call program,handhold-fbdev,ports/fbdev,$(STATIC)))
$(eval $(call program,handhold-sim,ports/headless,$(STATIC)))
$(foreach tool,mapc route reach,$(eval $(call program,handhold-$(tool),tools/$(tool),$(STATIC))))
$(BUILD)/handhold-route: LIBS += $(if $(UNLINKED),,$(WRAP_ROOT))

# The measures of a run's pace, of a route's fairness and of the camera. They are not installed.
all test-programs: $(BUILD)/handhold-pace
$(BUILD)/handhold-pace: $(call objects,tools/pace/*.c) $(LIBRARIES)
	$(link) $(STATIC) $(LIBS)

all test-programs: $(BUILD)/handhold-newcomer
$(BUILD)/handhold-newcomer: $(call objects,tools/route/newcomer/*.c \
	tools/route/route_file.c tools/route/move_names.c) $(LIBRARIES)
	$(link) $(STATIC) $(LIBS)

all test-programs: $(BUILD)/handhold-sightlines
$(BUILD)/handhold-sightlines: $(call objects,tools/sightlines/*.c) $(LIBRARIES)
	$(link) $(STATIC) $(LIBS)

# The port that docs/porting.md goes through. It is not installed.
.PHONY: example
example: $(BUILD)/handhold-example data
$(BUILD)/handhold-example: $(call objects,ports/example/*.c) $(LIBRARIES)
	$(link) $(STATIC) $(LIBS)
