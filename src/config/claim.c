#include "config/claim.h"

#include <strings.h>

const config_key_t *claim_find_key(const config_table_t *table, const ini_entry_t *entry,
                                   const char *owner, report_t *report)
{
    const config_key_t *end = table->keys + table->count;
    for (const config_key_t *key = table->keys; key < end; key++)
        if (strcasecmp(key->name, entry->key) == 0)
            return key;

    const config_key_t *nearest = table->keys;
    for (const config_key_t *key = table->keys; key < end; key++)
        if (value_spelling_distance(entry->key, key->name) <
            value_spelling_distance(entry->key, nearest->name))
            nearest = key;
    report_error(report, entry->file, entry->line, "%s has no key `%s`; the nearest is `%s`", owner,
                 entry->key, nearest->name);
    return NULL;
}

void claim_make(claim_t *claim, const ini_entry_t *entry, int32_t value, report_t *report)
{
    if (!claim->line) {
        *claim = (claim_t){entry->line, value, false};
    } else if (claim->value != value) {
        claim->disputed = true;
        report_error(report, entry->file, entry->line,
                     "`%s` of [%s] has another value on line %d; remove one", entry->key,
                     entry->section, claim->line);
    }
}
