#include "base/checksum.h"

#include "base/bytes.h"

#include <zlib.h>

uint32_t checksum_crc32(const void *data, size_t size)
{
    return (uint32_t)crc32_z(0, data, size);
}

uint32_t hash_bytes(uint32_t hash, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    for (; size >= 4; size -= 4, bytes += 4)
        hash = hash_word(hash, bytes_load_u32(bytes));
    for (; size > 0; size--, bytes++)
        hash = hash_word(hash, *bytes);
    return hash;
}
