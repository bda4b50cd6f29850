/* The file of records. docs/saves.md describes each version. */
#ifndef SAVE_RECORDS_FILE_H
#define SAVE_RECORDS_FILE_H

#include "save/records.h"

#define RECORDS_FILE "records.sav"

void records_write(const records_t *records, buffer_t *file);

/* Into an empty book, which stays empty on failure. */
bool records_open(records_t *records, const char *name, const buffer_t *file, report_t *report);

#endif
