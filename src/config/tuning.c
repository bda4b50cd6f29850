#include "config/tuning.h"

#include "base/checksum.h"

#include <string.h>

#define UNITS "units"
#define SPEED "units/s"
#define ACCEL "units/s/s"
#define SECONDS "s"
#define DEGREES "degrees"
#define SPIN "degrees/s"
#define TIMES "times"
#define ENERGY "energy"
#define DRAIN "energy/s"

// NOLINTBEGIN(bugprone-macro-parentheses): `section.field` cannot be put in brackets.
static const config_key_t KEYS[] = {
#define KEY(section, name, field, kind, ...) \
    {#section, name, kind, offsetof(tuning_t, section.field), __VA_ARGS__, NULL, NULL, NULL},
#include "config/tuning_keys.h"
};
// NOLINTEND(bugprone-macro-parentheses)

const config_table_t tuning_table = {KEYS, COUNT_OF(KEYS)};

tuning_t tuning_default(void)
{
    tuning_t tuning;
    config_defaults(&tuning_table, &tuning);
    return tuning;
}

/* The keys' hashes are added, so their order does not matter. */
uint32_t tuning_hash(const tuning_t *tuning)
{
    uint32_t sum = 0;
    bool is_changed = false;
    for (const config_key_t *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++) {
        int32_t value = config_get(key, tuning);
        if (value == key->initial)
            continue;
        uint32_t hash = hash_bytes(HASH_START, key->section, strlen(key->section) + 1);
        sum += hash_word(hash_bytes(hash, key->name, strlen(key->name)), (uint32_t)value);
        is_changed = true;
    }
    return sum | is_changed;
}

uint32_t tuning_league(const tuning_t *tuning)
{
    const tuning_t standard = tuning_default();
    tuning_t counted = *tuning;
#define COMFORT(part) counted.part = standard.part;
#include "config/tuning_keys.h"
    return tuning_hash(&counted);
}
