#include "base/checksum.h"

#include "base/bytes.h"

#define CRC32_POLYNOMIAL 0xedb88320U

uint32_t checksum_crc32(const void *data, size_t size)
{
    uint32_t table[256];
    for (uint32_t byte = 0; byte < COUNT_OF(table); byte++) {
        uint32_t entry = byte;
        for (int bit = 0; bit < 8; bit++)
            entry = entry >> 1 ^ (entry & 1 ? CRC32_POLYNOMIAL : 0);
        table[byte] = entry;
    }

    const uint8_t *bytes = data;
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        crc = table[(crc ^ bytes[i]) & 0xff] ^ crc >> 8;
    return ~crc;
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
