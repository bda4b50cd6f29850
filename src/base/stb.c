/* stb is all headers, and is compiled here. The linter has no business inside it. */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include "base/stb.h"
