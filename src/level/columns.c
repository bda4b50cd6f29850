#include "level/columns.h"

#include "base/deflate.h"

#include <stdlib.h>

#define WORD ((size_t)4)
#define DAMAGED "a list does not unpack"

/* A column starts with a word: its packed size times two, plus one if it holds differences. */
static void put_column(buffer_t *file, buffer_t *packed, bool differences)
{
    file->failed |= packed->failed;
    buffer_put_u32(file, (uint32_t)packed->size * 2 + differences);
    buffer_put(file, packed->data, packed->size);
}

static void write_words(buffer_t *file, const uint32_t *first, size_t count, size_t stride)
{
    buffer_t plain = {0}, packed[2] = {{0}};
    uint8_t *bytes = buffer_grow(&plain, count * WORD);
    file->failed |= !bytes;
    for (int differences = 0; bytes && differences < 2; differences++) {
        for (size_t i = 0; i < count; i++)
            bytes_store_u32(bytes + i * WORD,
                            first[i * stride] - (differences && i ? first[(i - 1) * stride] : 0));
        deflate_pack(&packed[differences], bytes, count * WORD);
    }
    bool differences = packed[1].size < packed[0].size;
    put_column(file, &packed[differences], differences);
    buffer_free(&packed[0]);
    buffer_free(&packed[1]);
    buffer_free(&plain);
}

void columns_write(buffer_t *file, const void *items, size_t count, size_t item_size)
{
    if (count > 0 && item_size == 1) {
        buffer_t packed = {0};
        deflate_pack(&packed, items, count);
        put_column(file, &packed, false);
        buffer_free(&packed);
    }
    for (size_t i = 0; count > 0 && i < item_size / WORD; i++)
        write_words(file, (const uint32_t *)items + i, count, item_size / WORD);
}

static bool take_column(reader_t *file, uint8_t *bytes, size_t size, bool *differences)
{
    uint32_t head = reader_u32(file);
    const uint8_t *packed = reader_take(file, head / 2);
    *differences = head % 2;
    return !file->failed && deflate_unpack(bytes, size, packed, head / 2);
}

const char *columns_read(reader_t *file, void *items, size_t count, size_t item_size,
                         size_t stored_size)
{
    bool differences = false;
    if (count == 0)
        return NULL;
    if (item_size == 1)
        return take_column(file, items, count, &differences) && !differences ? NULL : DAMAGED;

    uint8_t *bytes = malloc(count * WORD);
    if (!bytes)
        return "there is not enough memory for it";
    size_t stride = item_size / WORD, columns = stored_size / WORD, column = 0;
    for (; column < columns && take_column(file, bytes, count * WORD, &differences); column++) {
        uint32_t *word = (uint32_t *)items + column, last = 0;
        for (size_t i = 0; i < count; i++, word += stride) {
            *word = last + bytes_load_u32(bytes + i * WORD);
            last = differences ? *word : 0;
        }
    }
    free(bytes);
    return column == columns ? NULL : DAMAGED;
}
