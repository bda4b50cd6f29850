/* How a list of records is packed in a .lvl file. Each word of the record becomes a column that is
 * compressed by itself, as it is or as differences: values of one kind are much alike. */
#ifndef LEVEL_COLUMNS_H
#define LEVEL_COLUMNS_H

#include "base/bytes.h"

/* `item_size` is 1, or a multiple of 4. An empty list takes no bytes. */
void columns_write(buffer_t *file, const void *items, size_t count, size_t item_size);

/* The file has the first `stored_size` bytes of each item. Gives what is wrong, or NULL. */
const char *columns_read(reader_t *file, void *items, size_t count, size_t item_size,
                         size_t stored_size);

#endif
