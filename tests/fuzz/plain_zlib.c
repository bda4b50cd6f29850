#include "fuzz/plain_zlib.h"

#include "base/bytes.h"

#define ZLIB_HEADER 0x0178

unsigned char *plain_zlib(const unsigned char *data, int size, int *packed_size, int effort)
{
    (void)effort;
    buffer_t packed = {0};
    buffer_put_u16(&packed, ZLIB_HEADER);
    do {
        uint16_t length = (uint16_t)int_min(size, UINT16_MAX);
        buffer_put_u8(&packed, length == size);
        buffer_put_u16(&packed, length);
        buffer_put_u16(&packed, (uint16_t)~length);
        buffer_put(&packed, data, length);
        data += length;
        size -= length;
    } while (size > 0);
    buffer_put_u32(&packed, 0);
    *packed_size = (int)packed.size;
    return packed.data;
}
