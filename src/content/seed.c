#include "content/seed.h"

#include "base/text.h"
#include "math/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

typedef struct {
    const char *word;
    seed_kind_t kind;
    bool is_dated;
} prefix_t;

/* A later generator takes new words, such as `race2`, so that these keep their courses. */
static const prefix_t PREFIXES[] = {
    {"race", SEED_RACE, false}, {"tower", SEED_TOWER, false}, {"piece", SEED_SAMPLE, false},
    {"daily", SEED_RACE, true}, {"weekly", SEED_TOWER, true},
};

static const char *word_of(seed_kind_t kind, bool is_dated)
{
    for (size_t i = 0; i < COUNT_OF(PREFIXES); i++)
        if (PREFIXES[i].kind == kind && PREFIXES[i].is_dated == is_dated)
            return PREFIXES[i].word;
    return "";
}

static const prefix_t *prefix_of(const char *text)
{
    for (const prefix_t *prefix = PREFIXES; prefix < PREFIXES + COUNT_OF(PREFIXES); prefix++) {
        if (strncasecmp(text, prefix->word, strlen(prefix->word)) != 0)
            continue;
        const char *rest = text + strlen(prefix->word);
        if (rest[strspn(rest, DIGITS)] == ':' || (prefix->is_dated && !*rest))
            return prefix;
    }
    return NULL;
}

bool seed_is_meant(const char *text)
{
    return prefix_of(text) != NULL;
}

/* Moves `text` past the digits and `ending`. -1 if they are not there. */
static int read_number(const char **text, size_t least, size_t most, char ending)
{
    const char *start = *text;
    const size_t length = strspn(start, DIGITS);
    if (length < least || length > most || start[length] != ending)
        return -1;
    *text += length + (ending != 0);
    return (int)strtol(start, NULL, DECIMAL);
}

static bool parse_date(seed_t *seed, const char *name, const char *text, report_t *report)
{
    date_t date;
    date.year = read_number(&text, 4, 4, '-');
    date.month = read_number(&text, 1, 2, '-');
    date.day = read_number(&text, 1, 2, 0);
    if (date.year < 0 || date.month < 0 || date.day < 0)
        return report_error(report, name, 0,
                            "this is not a date; give the year, the month and the day, as in "
                            "%s:2027-01-31",
                            word_of(seed->kind, true));
    if (date.year < DATE_FIRST_YEAR || date.year > DATE_LAST_YEAR)
        return report_error(report, name, 0, "the year must be from %d to %d", DATE_FIRST_YEAR,
                            DATE_LAST_YEAR);
    if (date.month < 1 || date.month > MONTHS_A_YEAR)
        return report_error(report, name, 0,
                            "there is no month %d; give the year, the month and then the day",
                            date.month);
    if (date_to_day(date) == DAY_NONE)
        return report_error(report, name, 0, "there is no day %d; that month has %d", date.day,
                            date_month_length(date.year, date.month));
    *seed = seed_of_day(seed->kind, date_to_day(date));
    return true;
}

static bool parse_code(seed_t *seed, const char *name, const char *code, report_t *report)
{
    const size_t length = strspn(code, DIGITS CAPITALS SMALL_LETTERS);
    if (length == 0 || length > SEED_CODE_LENGTH || code[length])
        return report_error(report, name, 0,
                            "a code is 1 to %d letters from A to Z and digits, as in %s:MOLAK",
                            SEED_CODE_LENGTH, word_of(seed->kind, false));
    for (size_t i = 0; i < length; i++)
        seed->code[i] = (char)(code[i] >= 'a' ? code[i] - 'a' + 'A' : code[i]);
    return true;
}

static bool parse_sample(seed_t *seed, const char *name, const char *list, report_t *report)
{
    const size_t length = strspn(list, DIGITS CAPITALS SMALL_LETTERS "_,");
    if (length == 0 || length >= sizeof seed->code || list[length])
        return report_error(report, name, 0,
                            "give the names of a few pieces, as in piece:sluices,flue");
    text_lower_case(memcpy(seed->code, list, length));
    return true;
}

bool seed_parse(seed_t *seed, const char *text, int32_t today, report_t *report)
{
    const prefix_t *prefix = prefix_of(text);
    *seed = (seed_t){0};
    if (!prefix)
        return report_error(report, text, 0, "give daily, weekly, race:CODE or tower:CODE");
    const char *rest = text + strlen(prefix->word);
    seed->kind = prefix->kind;
    if (!*rest && today == DAY_NONE)
        return report_error(report, text, 0,
                            "this device's clock has lost the date; give one, as in %s:2027-01-31",
                            prefix->word);
    if (!*rest) {
        *seed = seed_of_day(prefix->kind, today);
        return true;
    }
    if (*rest != ':')
        return report_error(report, text, 0,
                            "this release has no such courses; get a newer one, or give %s: with "
                            "no number",
                            prefix->word);
    return (prefix->is_dated              ? parse_date
            : prefix->kind == SEED_SAMPLE ? parse_sample
                                          : parse_code)(seed, text, rest + 1, report);
}

seed_t seed_of_day(seed_kind_t kind, int32_t day)
{
    seed_t seed = {.kind = kind};
    /* The calendar begins on a Saturday, whose week is taken to be the next. */
    if (kind == SEED_TOWER)
        day += (day < date_weekday(day) ? DAYS_A_WEEK : 0) - date_weekday(day);
    const date_t date = date_of_day(day);
    (void)snprintf(seed.code, sizeof seed.code, "%04d%02d%02d", date.year, date.month, date.day);
    return seed;
}

seed_t seed_from_chance(seed_kind_t kind, uint32_t chance)
{
    static const char *const letters[] = {"BDKLMRSTVZ",
                                          "AEIOU"}; /* with few rude words among them */
    const int length = 6;
    seed_t seed = {.kind = kind};
    for (int i = 0; i < length; i++)
        seed.code[i] = letters[i % 2][random_next(&chance) % strlen(letters[i % 2])];
    return seed;
}

int32_t seed_day(const seed_t *seed)
{
    const char *code = seed->code;
    const int number = read_number(&code, SEED_CODE_LENGTH, SEED_CODE_LENGTH, 0);
    const int32_t day = date_to_day((date_t){number / 10000, number / 100 % 100, number % 100});
    const bool is_dated = seed->kind == SEED_RACE ||
                          (seed->kind == SEED_TOWER && day != DAY_NONE && date_weekday(day) == 0);
    return is_dated ? day : DAY_NONE;
}

void seed_name(const seed_t *seed, char name[SEED_NAME_SIZE])
{
    char date[DATE_TEXT_SIZE];
    const bool is_dated = seed_day(seed) != DAY_NONE;
    if (is_dated)
        date_format(seed_day(seed), date);
    (void)snprintf(name, SEED_NAME_SIZE, "%.6s:%.88s", word_of(seed->kind, is_dated),
                   is_dated ? date : seed->code);
}

void seed_id(const seed_t *seed, char id[SEED_NAME_SIZE])
{
    (void)snprintf(id, SEED_NAME_SIZE, "%.6s-%.88s", word_of(seed->kind, false), seed->code);
}

seed_t seed_of_id(const char *id)
{
    char name[SEED_NAME_SIZE];
    seed_t seed;
    const char *dash = strchr(id, '-');
    if (!dash || strlen(id) >= sizeof name)
        return (seed_t){0};
    memcpy(name, id, strlen(id) + 1);
    name[dash - id] = ':';
    return seed_parse(&seed, name, DAY_NONE, &(report_t){.quiet = true}) ? seed : (seed_t){0};
}

uint32_t seed_number(const seed_t *seed)
{
    uint32_t hash = hash_word(HASH_START, seed->kind);
    for (const char *letter = seed->code; *letter; letter++)
        hash = hash_word(hash, (uint8_t)*letter);
    return hash;
}
