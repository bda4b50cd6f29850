#include "base/deflate.h"

#include "base/stb.h"

#include <stdlib.h>

#define EFFORT 24

void deflate_pack(buffer_t *packed, const uint8_t *data, size_t size)
{
    int packed_size = 0;
    uint8_t *bytes = stbi_zlib_compress((uint8_t *)data, (int)size, &packed_size, EFFORT);
    if (bytes)
        buffer_put(packed, bytes, (size_t)packed_size);
    else
        packed->failed = true;
    free(bytes);
}

bool deflate_unpack(uint8_t *data, size_t size, const uint8_t *packed, size_t packed_size)
{
    return stbi_zlib_decode_buffer((char *)data, (int)size, (const char *)packed,
                                   (int)packed_size) == (int)size;
}
