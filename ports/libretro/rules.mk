# `make libretro` builds the core, as pic/handhold_libretro.so in the build's folder.

CORE := $(BUILD)$(if $(PIC),,/pic)/handhold_libretro.so

.PHONY: libretro
libretro: data

ifdef PIC

libretro: $(CORE)

CORE_LIBS = $(filter-out -pie,$(LIBS))

$(CORE): $(call objects,ports/libretro/*.c) $(LIBRARIES) ports/libretro/exports.map
	$(link) -shared -Wl,--version-script=ports/libretro/exports.map \
		$(if $(SANITIZE),,-Wl,--no-undefined) $(CORE_LIBS)

else

libretro:
	@tools/make/packages.sh libretro
	@$(MAKE) $(PARALLEL) PIC=1 libretro

# The tests load the core as a front end does.
$(BUILD)/tests/libretro/test_core: LIBS += -ldl
$(BUILD)/tests/libretro/test_core: | libretro

endif
