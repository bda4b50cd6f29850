# Builds for another CPU, with Debian's cross compilers, or with zig when LIBC is given.

# Debian's armhf C library is ARMv7, so ARMv6 takes the armel compiler.
TOOLCHAIN_armv5 := arm-linux-gnueabi
TOOLCHAIN_armv6 := arm-linux-gnueabi
TOOLCHAIN_armv7 := arm-linux-gnueabihf
TOOLCHAIN_cortex-a9 := arm-linux-gnueabihf
TOOLCHAIN_aarch64 := aarch64-linux-gnu
TOOLCHAIN_mipsel := mipsel-linux-gnu
TOOLCHAIN_riscv64 := riscv64-linux-gnu
TOOLCHAIN_x86_64 := x86_64-linux-gnu

CPU_armv5 := -mcpu=arm926ej-s -marm
CPU_armv6 := -mcpu=arm1176jzf-s -marm
CPU_armv7 := -mcpu=cortex-a7 -mfpu=neon-vfpv4 -marm
CPU_cortex-a9 := -mcpu=cortex-a9 -mfpu=neon -marm
CPU_aarch64 := -mcpu=cortex-a53
CPU_mipsel := -march=mips32r2 -mplt

ifeq ($(TARGET),wasm)
CC := emcc
AR := emar
# Threads would need special headers from the server.
LANGUAGE := $(filter-out -pthread,$(LANGUAGE))
else ifndef TOOLCHAIN_$(TARGET)
$(error TARGET=$(TARGET) is not one of armv5 armv6 armv7 cortex-a9 aarch64 mipsel riscv64 x86_64)
endif
ifeq ($(origin CC),default)
CC := $(TOOLCHAIN_$(TARGET))-gcc
AR := $(TOOLCHAIN_$(TARGET))-ar
endif

CPU_FLAGS = $(CPU_$(TARGET)) $(if $(PIC),,-fno-pie) -ffunction-sections -fdata-sections
LIBS = $(if $(PIC),,-no-pie) -Wl,--gc-sections -lm
STATIC := -static

include $(if $(LIBC),tools/make/zig.mk)

# A zig build takes its libgcc from Debian's compiler too. A compiler of the caller's own is trusted.
ifeq ($(origin CC)$(shell command -v $(if $(TOOLCHAIN_$(TARGET)),$(TOOLCHAIN_$(TARGET))-gcc,$(CC))),file)
$(error $(TOOLCHAIN_$(TARGET))-gcc is missing. On Debian, install it with \
	`sudo apt install $(shell tools/make/packages.sh --list $(TOOLCHAIN_$(TARGET)))`; \
	or name a cross compiler of your own with CC= and AR=)
endif

# The libraries are built from the distribution's source packages.
LIBRARY_INCLUDES := $(foreach folder,libfixmath libminini utf8proc zlib . include,-isystem $(SOURCES)/$(folder))
CROSS_LIBRARIES := $(BUILD)/libdependencies.a
DEPENDENCY_SOURCES := libminini/minIni utf8proc/utf8proc $(addprefix minizip/,ioapi unzip zip) \
	$(addprefix zlib/,adler32 crc32 deflate inffast inflate inftrees trees zutil) \
	$(addprefix libfixmath/libfixmath/,fix16 fix16_exp fix16_sqrt fix16_str fix16_trig)

$(BUILD)/obj/flags: | $(SOURCES)/include

# Their own flags are in this file.
$(BUILD)/obj/dependencies/%.o: $(BUILD)/obj/flags tools/make/cross.mk
	@mkdir -p $(@D)
	$(call say,compile) $(CC) $(CODE_FLAGS) -D_DEFAULT_SOURCE -DFIXMATH_NO_CACHE -w \
		$(DEPENDENCY_FLAGS) -c $(SOURCES)/$*.c -o $@

$(BUILD)/obj/dependencies/libminini/%.o: DEPENDENCY_FLAGS = -U_FILE_OFFSET_BITS -Dfopen=$(MININI_OPEN)
$(BUILD)/obj/dependencies/utf8proc/%.o: DEPENDENCY_FLAGS = -DUTF8PROC_STATIC
$(BUILD)/obj/dependencies/minizip/%.o: DEPENDENCY_FLAGS = -I$(SOURCES)/zlib -DNOCRYPT -DNOUNCRYPT \
	-DUSE_FILE32API

$(CROSS_LIBRARIES): $(DEPENDENCY_SOURCES:%=$(BUILD)/obj/dependencies/%.o)
	$(call say,archive) $(AR) rcs $@ $^

# The game runs on the device's own SDL2. The linker needs only its name and the names of the
# functions that we call, so it gets an empty library with those.
SDL_CFLAGS = -isystem $(SOURCES)/sdl -isystem $(SOURCES)/include/SDL2 -DSDL_config_h_ \
	-DHAVE_STDINT_H -DHAVE_STDIO_H -DSTDC_HEADERS -DHAVE_MATH_H
SDL_LIBS = $(BUILD)/obj/sdl-names.so

# Debian keeps SDL's one CPU-specific header apart. The macros above stand in for it.
$(call objects,ports/sdl2/*.c): | $(SOURCES)/sdl
$(SOURCES)/sdl: | $(SOURCES)/include
	@mkdir -p $@/SDL2 && touch $@/SDL2/_real_SDL_config.h

$(BUILD)/handhold: $(SDL_LIBS)
$(SDL_LIBS): $(call objects,ports/sdl2/*.c)
	$(call say,link) $(TOOLCHAIN_$(TARGET))-nm -u $^ | \
		sed -n 's/.* \(SDL_.*\)/void \1(void) {}/p' | sort -u | \
		$(or $(NAMES_CC),$(CC)) -shared -nostdlib -fPIC -Wl,-soname,libSDL2-2.0.so.0 -x c - -o $@
