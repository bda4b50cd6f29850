/* For files whose sections are not known beforehand, such as materials and sounds: each section
 * takes the same keys, and what the file says of one is held until all of it has been read. */
#ifndef CONFIG_CLAIM_H
#define CONFIG_CLAIM_H

#include "config/config.h"
#include "config/value.h"

/* All zeros is a key that the file has not set. */
typedef struct {
    int line;
    int32_t value;
    bool disputed;
} claim_t;

/* The entry's key, whatever its section. Else it reports that `owner`, such as "a sound", has no
 * such key, and gives NULL. */
const config_key_t *claim_find_key(const config_table_t *table, const ini_entry_t *entry,
                                   const char *owner, report_t *report);

/* Notes the entry's value, unless the key was given another before, which is reported. */
void claim_make(claim_t *claim, const ini_entry_t *entry, int32_t value, report_t *report);

static inline bool claim_stands(const claim_t *claim)
{
    return claim->line && !claim->disputed;
}

#endif
