#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(buffer_t *buffer, size_t extra)
{
    if (extra > SIZE_MAX / 4 - buffer->size)
        return false;
    size_t needed = buffer->size + extra + 1;
    if (needed <= buffer->capacity)
        return true;
    size_t capacity = needed > buffer->capacity * 2 ? needed : buffer->capacity * 2;
    uint8_t *data = realloc(buffer->data, capacity);
    if (!data)
        return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

uint8_t *buffer_grow(buffer_t *buffer, size_t size)
{
    if (buffer->failed || !reserve(buffer, size)) {
        buffer->failed = true;
        return NULL;
    }
    uint8_t *added = buffer->data + buffer->size;
    memset(added, 0, size + 1);
    buffer->size += size;
    return added;
}

void buffer_put(buffer_t *buffer, const void *data, size_t size)
{
    uint8_t *added = buffer_grow(buffer, size);
    if (added && size)
        memcpy(added, data, size);
}

void buffer_put_u8(buffer_t *buffer, uint8_t value)
{
    buffer_put(buffer, &value, 1);
}

void buffer_put_u16(buffer_t *buffer, uint16_t value)
{
    uint8_t bytes[2] = {(uint8_t)value, (uint8_t)(value >> 8)};
    buffer_put(buffer, bytes, sizeof bytes);
}

void buffer_put_u32(buffer_t *buffer, uint32_t value)
{
    uint8_t bytes[4];
    bytes_store_u32(bytes, value);
    buffer_put(buffer, bytes, sizeof bytes);
}

void buffer_put_words(buffer_t *buffer, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + at, sizeof word);
        buffer_put_u32(buffer, word);
    }
}

void buffer_printf(buffer_t *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    uint8_t *added = buffer_grow(buffer, (size_t)length);
    if (!added)
        return;
    va_start(arguments, format);
    (void)vsnprintf((char *)added, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void buffer_free(buffer_t *buffer)
{
    free(buffer->data);
    *buffer = (buffer_t){0};
}

const uint8_t *reader_take(reader_t *reader, size_t size)
{
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *taken = reader->next;
    reader->next += size;
    reader->left -= size;
    return taken;
}

uint8_t reader_u8(reader_t *reader)
{
    const uint8_t *at = reader_take(reader, 1);
    return at ? at[0] : 0;
}

uint16_t reader_u16(reader_t *reader)
{
    const uint8_t *at = reader_take(reader, 2);
    return (uint16_t)(at ? at[0] | at[1] << 8 : 0);
}

uint32_t reader_u32(reader_t *reader)
{
    const uint8_t *at = reader_take(reader, 4);
    return at ? bytes_load_u32(at) : 0;
}

void reader_words(reader_t *reader, void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word = reader_u32(reader);
        memcpy((char *)words + at, &word, sizeof word);
    }
}
