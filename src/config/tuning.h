/* The tuning of the moves and the camera. tuning_keys.h lists the keys.
 *
 * Lengths are map units, speeds are units a second, angles are degrees, and times are seconds
 * unless the name says ticks. Every field is one 32-bit word: a fix16_t, a count or a flag_t. */
#ifndef CONFIG_TUNING_H
#define CONFIG_TUNING_H

#include "config/config.h"

// NOLINTBEGIN(bugprone-macro-parentheses): these declare fields.
typedef struct {
#define BEGIN struct {
#define KEY(section, name, field, ...) int32_t field;
#define END(section) \
    }                \
    section;
#include "config/tuning_keys.h"
} tuning_t;
// NOLINTEND(bugprone-macro-parentheses)

/* Pass it to config.h's functions, with a tuning_t as the values. */
extern const config_table_t tuning_table;

/* The tuning that the game ships with. */
tuning_t tuning_default(void);

/* Of the keys that differ from their defaults, by name, so a new key changes no hash. It is 0 for
 * the shipped tuning, and odd for any other. */
uint32_t tuning_hash(const tuning_t *tuning);

/* The same without the keys that are matters of comfort, such as the camera's. Times are compared
 * only between tunings that agree in this. */
uint32_t tuning_league(const tuning_t *tuning);

#endif
