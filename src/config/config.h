/* Typed settings in INI files. One table of keys for each kind of file drives reading, checking,
 * printing and editing.
 *
 * A fault is reported with its file, line and cause. The key keeps the value that it had, and the
 * rest of the file is still read, so a caller may go on after a false result. */
#ifndef CONFIG_CONFIG_H
#define CONFIG_CONFIG_H

#include "base/bytes.h"
#include "base/report.h"
#include "config/key.h"

void config_defaults(const config_table_t *table, void *values);

/* Reads a file over `values`; it needs only the keys that it changes. */
bool config_load(const config_table_t *table, void *values, const char *path, report_t *report);

/* The same from a C string. `name` is for messages. */
bool config_load_text(const config_table_t *table, void *values, const char *name, const char *text,
                      report_t *report);

/* Applies `section.key=value`, as given to --set. */
bool config_set(const config_table_t *table, void *values, const char *assignment,
                report_t *report);

/* Appends every key as INI, each with its help, unit and range. */
void config_print(const config_table_t *table, const void *values, buffer_t *text);

/* Appends as INI only the keys that differ from `base`: nothing, if none does. */
void config_print_changes(const config_table_t *table, const void *values, const void *base,
                          buffer_t *text);

/* Ignores letter case. NULL if there is no such key. */
const config_key_t *config_find(const config_table_t *table, const char *section, const char *name);

/* The field of any key but a CONFIG_TEXT. */
int32_t config_get(const config_key_t *key, const void *values);
void config_put(const config_key_t *key, void *values, int32_t value);

/* Copies the field of a key of any kind. */
void config_copy(const config_key_t *key, void *to, const void *from);
bool config_differs(const config_key_t *key, const void *values, const void *others);

/* The key's value as it would be written in a file. */
void config_format(const config_key_t *key, const void *values, char text[CONFIG_TEXT_SIZE]);

/* For editing with a d-pad: moves a value by `steps` round steps, within its range. Switches and
 * choices wrap. */
void config_nudge(const config_key_t *key, void *values, int steps);

#endif
