# The packages' compiler. Debian's own make programs that need a newer glibc than handhelds have,
# and cannot make hard-float ones for ARMv6.
#
#   LIBC=glibc   linked with the device's glibc, which may be as old as OLDEST_GLIBC
#   LIBC=musl    static

OLDEST_GLIBC := 2.17

ZIG_glibc_armv6 := arm-linux-gnueabihf.$(OLDEST_GLIBC)
ZIG_glibc_armv7 := arm-linux-gnueabihf.$(OLDEST_GLIBC)
ZIG_glibc_aarch64 := aarch64-linux-gnu.$(OLDEST_GLIBC)
ZIG_glibc_x86_64 := x86_64-linux-gnu.$(OLDEST_GLIBC)
ZIG_musl_armv5 := arm-linux-musleabi
ZIG_musl_armv7 := arm-linux-musleabihf
ZIG_musl_cortex-a9 := arm-linux-musleabihf
ZIG_musl_mipsel := mipsel-linux-musl

ifndef ZIG_$(LIBC)_$(TARGET)
$(error LIBC=glibc goes with TARGET=armv6, armv7, aarch64 or x86_64, and LIBC=musl with \
	armv5, armv7, cortex-a9 or mipsel)
endif
ifeq ($(shell command -v $(ZIG)),)
$(error LIBC=$(LIBC) needs zig. Name yours with ZIG=, or run `tools/dist/find-zig.sh build/zig/bin/zig`)
endif
CC := $(ZIG) cc -target $(ZIG_$(LIBC)_$(TARGET))

# zig forgets that these CPUs have the DSP instructions, which the span loop needs. Some 32-bit
# PortMaster devices have a Cortex-A9, which has no divide instruction.
CPU_armv5 := -mcpu=arm926ej_s+dsp
CPU_armv6 := -mcpu=arm1176jzf_s+dsp
CPU_armv7 := -mcpu=$(if $(filter glibc,$(LIBC)),cortex_a9,cortex_a7)+dsp
CPU_cortex-a9 := -mcpu=cortex_a9+dsp+neon
CPU_aarch64 := -mcpu=cortex_a53-crypto-aes-sha2
CPU_mipsel := -mcpu=mips32r2
CPU_x86_64 := -mcpu=x86_64

# Unless told otherwise, zig spends a register on a frame pointer.
CPU_FLAGS += -fomit-frame-pointer
STATIC := $(if $(filter musl,$(LIBC)),-static)

# Division comes from Debian's libgcc. Were zig's own routines linked, they would bring a memcpy and
# a memset that go a byte at a time, and SDL would get those too.
GCC_ROUTINES = $(foreach name,libgcc.a libgcc_eh.a,$(shell $(TOOLCHAIN_$(TARGET))-gcc -print-file-name=$(name)))
LIBS = $(if $(PIC),-pie) -Wl,--gc-sections $(GCC_ROUTINES) -lm

# zig would put its routines in the stand-in for SDL too, and the game would ask SDL for them.
NAMES_CC := $(TOOLCHAIN_$(TARGET))-gcc

# musl's ioctl takes a signed request, and the kernel's are unsigned.
$(BUILD)/obj/ports/%.o: WARNINGS += $(if $(filter musl,$(LIBC)),-Wno-sign-conversion)

# ARMv5 has no atomic instructions, so each one is a call.
WARNINGS += -Wno-atomic-alignment
