/* The text of one value, as people write it. */
#ifndef CONFIG_VALUE_H
#define CONFIG_VALUE_H

#include "base/bytes.h"
#include "config/ini_file.h"
#include "config/key.h"

#define VALUE_NUMBER_SIZE 16

typedef enum {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_AMBIGUOUS, /* `1,500` is one and a half to some, and fifteen hundred to others */
    NUMBER_TOO_LARGE,
} number_status_t;

/* Takes `48`, `-1.5`, `1,5`, `.5` and `1e2`. */
number_status_t value_parse_number(const char *text, fix16_t *number);

/* Reads an entry's value for any key but a CONFIG_TEXT, or reports why it cannot. */
bool value_parse(const config_key_t *key, const ini_entry_t *entry, int32_t *value,
                 report_t *report);

void value_format(const config_key_t *key, int32_t value, char text[CONFIG_TEXT_SIZE]);

/* Appends what the key may be, such as "8 to 256 units". */
void value_describe(const config_key_t *key, buffer_t *text);

/* How many letters must be added, dropped or changed to turn one word into the other. */
int value_spelling_distance(const char *a, const char *b);

#endif
