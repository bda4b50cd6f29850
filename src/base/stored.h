/* The envelope of every binary file that the game stores: four bytes of magic, then the version,
 * the body's size and the body's CRC-32 as little-endian words, then the body. */
#ifndef BASE_STORED_H
#define BASE_STORED_H

#include "base/bytes.h"
#include "base/report.h"

#define STORED_HEADER_BYTES 16

typedef struct {
    const char *magic; /* four characters */
    const char *noun;  /* for messages: "compiled level" */
    uint32_t version;  /* the newest; older ones open too */
} stored_format_t;

typedef struct {
    uint32_t version;
    uint32_t checksum;
    reader_t body;
} stored_t;

/* Write the body between these two calls, into an empty buffer. */
void stored_begin(buffer_t *file, const stored_format_t *format);
void stored_end(buffer_t *file);

/* Checks the envelope of the file `name`. The result points into `data`. */
bool stored_open(stored_t *stored, const stored_format_t *format, const char *name,
                 const uint8_t *data, size_t size, report_t *report);

#endif
