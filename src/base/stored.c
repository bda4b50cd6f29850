#include "base/stored.h"

#include "base/checksum.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAGIC_BYTES = 4,
    VERSION_AT = 4,
    SIZE_AT = 8,
    CHECKSUM_AT = 12,
};

void stored_begin(buffer_t *file, const stored_format_t *format)
{
    buffer_put(file, format->magic, MAGIC_BYTES);
    buffer_put_u32(file, format->version);
    buffer_grow(file, STORED_HEADER_BYTES - SIZE_AT);
}

void stored_end(buffer_t *file)
{
    if (file->failed)
        return;
    size_t size = file->size - STORED_HEADER_BYTES;
    bytes_store_u32(file->data + SIZE_AT, (uint32_t)size);
    bytes_store_u32(file->data + CHECKSUM_AT,
                    checksum_crc32(file->data + STORED_HEADER_BYTES, size));
}

bool stored_open(stored_t *stored, const stored_format_t *format, const char *name,
                 const uint8_t *data, size_t size, report_t *report)
{
    if (size < MAGIC_BYTES || memcmp(data, format->magic, MAGIC_BYTES) != 0)
        return report_error(report, name, 0, "this is not a Handhold %s", format->noun);
    if (size < STORED_HEADER_BYTES)
        return report_error(report, name, 0, "this %s is cut short; copy it again", format->noun);

    *stored = (stored_t){
        .version = bytes_load_u32(data + VERSION_AT),
        .checksum = bytes_load_u32(data + CHECKSUM_AT),
        .body = {.next = data + STORED_HEADER_BYTES, .left = size - STORED_HEADER_BYTES},
    };
    if (stored->version > format->version)
        return report_error(report, name, 0,
                            "this %s has format version %" PRIu32
                            ", and this game reads up to %" PRIu32 "; update the game",
                            format->noun, stored->version, format->version);
    uint32_t body_size = bytes_load_u32(data + SIZE_AT);
    if (stored->body.left < body_size)
        return report_error(report, name, 0, "this %s is cut short; copy it again", format->noun);
    if (stored->version == 0 || stored->body.left != body_size ||
        checksum_crc32(stored->body.next, body_size) != stored->checksum)
        return report_error(report, name, 0,
                            "this %s is damaged (its checksum is wrong); copy it again",
                            format->noun);
    return true;
}
