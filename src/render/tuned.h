/* Which CPUs have loops of their own. Each gives the same results as the C that it stands in for.
 */
#ifndef RENDER_TUNED_H
#define RENDER_TUNED_H

#if defined(__arm__) && defined(__ARM_FEATURE_DSP) && defined(__ARMEL__) && __ARM_ARCH_ISA_ARM
#define TUNED_FOR_ARM 1
#else
#define TUNED_FOR_ARM 0
#endif

#if defined(__AARCH64EL__) && defined(__ARM_NEON) && defined(__LP64__)
#define TUNED_FOR_AARCH64 1
#else
#define TUNED_FOR_AARCH64 0
#endif

#if defined(__MIPSEL__) && defined(_ABIO32) && __mips_isa_rev >= 2 && __mips_isa_rev < 6
#define TUNED_FOR_MIPS 1
#else
#define TUNED_FOR_MIPS 0
#endif

#if defined(__SSE2__)
#define TUNED_FOR_SSE2 1
#else
#define TUNED_FOR_SSE2 0
#endif

/* For what runs for every face. The linker puts it all together, where it fits a 16 KiB cache. */
#define BUSY __attribute__((hot))

/* Where the ARM assembly finds things. The C beside each routine checks these. */
#define ARM_CORNER_PICTURE 20
#define ARM_CORNER_SHIFT 5
#define ARM_VIEW_OFFSETS 36
#define ARM_VIEW_HALVES 48
#define ARM_COVERAGE_NEXT_GAP 16
#define ARM_COVERAGE_SPARE 20
#define ARM_COVERAGE_NEXT_SPAN 28

#endif
