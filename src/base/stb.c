/* stb is all headers, and is compiled here. The linter has no business inside it. */

/* Decoding is most of a launch, and below this level gcc leaves a call in its innermost loop. */
#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("O3")
#endif

#include "base/common.h"

#include <stdlib.h>

/* A small PNG can unpack to gigabytes, and stb would grow its buffer for as long as it did. */
#define MAX_BLOCK_BYTES (80 * MEBIBYTE)
#define STBI_MALLOC(size) ((size_t)(size) > MAX_BLOCK_BYTES ? NULL : malloc(size))
#define STBI_REALLOC(block, size) ((size_t)(size) > MAX_BLOCK_BYTES ? NULL : realloc(block, size))
#define STBI_FREE(block) free(block)

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include "base/stb.h"
