/* The parts of stb that the game uses: PNG, JPEG and TGA in, PNG out, and its compression. */
#ifndef BASE_STB_H
#define BASE_STB_H

#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_HDR
#define STBI_NO_SIMD
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#ifndef STB_IMAGE_WRITE_IMPLEMENTATION
/* stb exports this, but does not declare it. */
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);
#endif

#endif
