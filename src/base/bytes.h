/* Little-endian readers and writers. Both remember a failure, so a caller checks once, at the end.
 */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "base/common.h"

/* Bytes on the heap that grow as they are written. All zeros is an empty buffer. */
typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed; /* memory ran out, and later writes were dropped */
} buffer_t;

/* Appends `size` zeros and returns them, or NULL. A zero byte always follows the last one, so
 * text in a buffer is a C string. */
uint8_t *buffer_grow(buffer_t *buffer, size_t size);
void buffer_put(buffer_t *buffer, const void *data, size_t size);
void buffer_put_u8(buffer_t *buffer, uint8_t value);
void buffer_put_u16(buffer_t *buffer, uint16_t value);
void buffer_put_u32(buffer_t *buffer, uint32_t value);
/* A struct that is all 32-bit words. */
void buffer_put_words(buffer_t *buffer, const void *words, size_t size);
void buffer_printf(buffer_t *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_free(buffer_t *buffer);

/* A buffer as a list of one type. */
#define BUFFER_COUNT(buffer, type) ((buffer).size / sizeof(type))
#define BUFFER_ITEMS(buffer, type) ((type *)(void *)(buffer).data)

/* A cursor over bytes that someone else owns. */
typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed; /* a read went past the end, and gave zeros */
} reader_t;

/* The next `size` bytes, or NULL if fewer are left. */
const uint8_t *reader_take(reader_t *reader, size_t size);
uint8_t reader_u8(reader_t *reader);
uint16_t reader_u16(reader_t *reader);
uint32_t reader_u32(reader_t *reader);
void reader_words(reader_t *reader, void *words, size_t size);

static inline uint32_t bytes_load_u32(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline void bytes_store_u32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

#endif
