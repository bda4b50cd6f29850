/* The names of seeded courses. A day's race is the race whose code is its date, and a week's tower
 * is the tower whose code is its Monday. */
#ifndef CONTENT_SEED_H
#define CONTENT_SEED_H

#include "base/report.h"
#include "content/date.h"

#define SEED_CODE_LENGTH 8
#define SEED_NAME_SIZE 96

typedef enum {
    SEED_NONE,
    SEED_RACE,
    SEED_TOWER,
    SEED_SAMPLE, /* `piece:a,b`: the pieces that it names, for whoever makes them */
} seed_kind_t;

/* All zeros is none. */
typedef struct {
    seed_kind_t kind;
    char code[SEED_NAME_SIZE - sizeof "piece:"]; /* in capitals, but for a sample's */
} seed_t;

/* Whether `text` is meant as a seeded course, rightly or not. */
bool seed_is_meant(const char *text);

/* `today` serves for `daily` and `weekly`, and may be DAY_NONE. */
bool seed_parse(seed_t *seed, const char *text, int32_t today, report_t *report);

seed_t seed_of_day(seed_kind_t kind, int32_t day);

/* One that can be said as a word. */
seed_t seed_from_chance(seed_kind_t kind, uint32_t chance);

/* Of a daily race or a weekly tower, or DAY_NONE. */
int32_t seed_day(const seed_t *seed);

/* As seed_parse takes it: `daily:2027-01-31` or `race:MOLAK`. */
void seed_name(const seed_t *seed, char name[SEED_NAME_SIZE]);

/* In saves, where a colon may not be used: `race-20270131`. */
void seed_id(const seed_t *seed, char id[SEED_NAME_SIZE]);

/* None, if it is the id of some other level. */
seed_t seed_of_id(const char *id);

/* What the generator starts from. */
uint32_t seed_number(const seed_t *seed);

#endif
