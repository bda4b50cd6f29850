/* Compression in zlib's format, by stb. */
#ifndef BASE_DEFLATE_H
#define BASE_DEFLATE_H

#include "base/bytes.h"

#define DEFLATE_MAX_RATIO 1032 /* that the format allows */

/* Appends to `packed`. The same data gives the same bytes on every CPU. */
void deflate_pack(buffer_t *packed, const uint8_t *data, size_t size);

/* False unless `packed` unpacks to exactly `size` bytes. */
bool deflate_unpack(uint8_t *data, size_t size, const uint8_t *packed, size_t packed_size);

#endif
