#include "config/value.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    FIX_DECIMALS = 5,     /* enough to tell any two fix16_t apart */
    FIX_WHOLE_DIGITS = 5, /* 32767 */
    WHOLE_DIGITS = 10,    /* of an int32_t */
    GROUP_DIGITS = 3,
    MAX_EXPONENT = 9999,
    MAX_SPELLING = 64,
    MINUTE = 60,
};

static const char DIGITS[] = "0123456789";
static const char *const SECONDS[] = {"", "s", "sec", "secs", "seconds", NULL};

/* A number as written: its digits either side of the mark, and its exponent. */
typedef struct {
    bool negative;
    const char *whole, *fraction;
    int whole_count, fraction_count;
    int exponent;
} decimal_t;

static number_status_t scan_decimal(const char *text, decimal_t *decimal)
{
    *decimal = (decimal_t){.negative = *text == '-'};
    text += *text == '-' || *text == '+';
    decimal->whole = text;
    decimal->whole_count = (int)strspn(text, DIGITS);
    text += decimal->whole_count;

    bool comma = *text == ',';
    text += comma || *text == '.';
    decimal->fraction = text;
    decimal->fraction_count = (int)strspn(text, DIGITS);
    text += decimal->fraction_count;
    if (decimal->whole_count + decimal->fraction_count == 0)
        return NUMBER_MALFORMED;

    if (*text == 'e' || *text == 'E') {
        const char *digits = text + 1 + (text[1] == '-' || text[1] == '+');
        if (!isdigit((unsigned char)*digits))
            return NUMBER_MALFORMED;
        long exponent = strtol(text + 1, NULL, DECIMAL);
        decimal->exponent = exponent > MAX_EXPONENT    ? MAX_EXPONENT
                            : exponent < -MAX_EXPONENT ? -MAX_EXPONENT
                                                       : (int)exponent;
        text = digits + strspn(digits, DIGITS);
    } else if (comma && !*text && decimal->fraction_count == GROUP_DIGITS &&
               decimal->whole_count > 0 && decimal->whole_count <= GROUP_DIGITS &&
               *decimal->whole != '0') {
        return NUMBER_AMBIGUOUS;
    }
    return *text ? NUMBER_MALFORMED : NUMBER_OK;
}

/* The digit that counts 10^power. */
static int digit_at(const decimal_t *decimal, int power)
{
    int index = decimal->whole_count - 1 - (power - decimal->exponent);
    if (index < 0 || index >= decimal->whole_count + decimal->fraction_count)
        return 0;
    return index < decimal->whole_count ? decimal->whole[index] - '0'
                                        : decimal->fraction[index - decimal->whole_count] - '0';
}

static bool has_digits_between(const decimal_t *decimal, int low_power, int high_power)
{
    int first = decimal->exponent - decimal->fraction_count;
    int last = decimal->exponent + decimal->whole_count - 1;
    for (int power = int_max(first, low_power); power <= int_min(last, high_power); power++)
        if (digit_at(decimal, power))
            return true;
    return false;
}

number_status_t value_parse_number(const char *text, fix16_t *number)
{
    decimal_t decimal;
    number_status_t status = scan_decimal(text, &decimal);
    if (status != NUMBER_OK)
        return status;
    if (has_digits_between(&decimal, FIX_WHOLE_DIGITS, INT32_MAX))
        return NUMBER_TOO_LARGE;

    /* Written out in the one form that libfixmath reads. */
    char plain[VALUE_NUMBER_SIZE];
    char *end = plain;
    for (int power = FIX_WHOLE_DIGITS - 1; power >= -FIX_DECIMALS; power--) {
        *end++ = DIGITS[digit_at(&decimal, power)];
        if (power == 0)
            *end++ = '.';
    }
    *end = 0;
    if (strtol(plain, NULL, DECIMAL) >= INT16_MAX)
        return NUMBER_TOO_LARGE;
    *number = decimal.negative ? -fix16_from_str(plain) : fix16_from_str(plain);
    return NUMBER_OK;
}

static number_status_t parse_whole(const char *text, int32_t *number)
{
    decimal_t decimal;
    number_status_t status = scan_decimal(text, &decimal);
    if (status != NUMBER_OK)
        return status;
    if (has_digits_between(&decimal, INT32_MIN, -1))
        return NUMBER_MALFORMED;

    int64_t size = 0;
    for (int power = WHOLE_DIGITS - 1; power >= 0; power--)
        size = size * DECIMAL + digit_at(&decimal, power);
    if (size > INT32_MAX || has_digits_between(&decimal, WHOLE_DIGITS, INT32_MAX))
        return NUMBER_TOO_LARGE;
    *number = (int32_t)(decimal.negative ? -size : size);
    return NUMBER_OK;
}

static bool find_word(const char *const *words, const char *text, int32_t *index)
{
    for (*index = 0; words[*index]; ++*index)
        if (strcasecmp(words[*index], text) == 0)
            return true;
    return false;
}

/* Takes `6.5`, `6.5 s`, `0:06.5` and `1:00:00`. */
static number_status_t parse_seconds(const char *text, fix16_t *seconds)
{
    int64_t minutes = 0;
    const char *const start = text;
    for (int part = 0; part < 2 && text[0] != ':' && text[strspn(text, DIGITS)] == ':'; part++) {
        size_t length = strspn(text, DIGITS);
        if (length > FIX_WHOLE_DIGITS)
            return NUMBER_TOO_LARGE;
        minutes = minutes * MINUTE + strtol(text, NULL, DECIMAL);
        text += length + 1;
        if (strspn(text, DIGITS) != 2 || strtol(text, NULL, DECIMAL) >= MINUTE)
            return NUMBER_MALFORMED;
    }
    char number[CONFIG_TEXT_SIZE];
    size_t length = strcspn(text, " sS");
    const char *unit = text + length + strspn(text + length, " ");
    int32_t unused = 0;
    if (length >= sizeof number || !find_word(SECONDS, unit, &unused))
        return NUMBER_MALFORMED;
    (void)snprintf(number, sizeof number, "%.*s", (int)length, text);
    if (text != start && number[2] == ',')
        number[2] = '.';
    number_status_t status = value_parse_number(number, seconds);
    if (status != NUMBER_OK)
        return status;
    int64_t sum = minutes * MINUTE * FIX_ONE + *seconds;
    *seconds = (fix16_t)sum;
    return sum > INT32_MAX ? NUMBER_TOO_LARGE : NUMBER_OK;
}

/* The shortest text that reads back as `number`. */
static void format_number(fix16_t number, char text[VALUE_NUMBER_SIZE])
{
    for (int decimals = 0; decimals <= FIX_DECIMALS; decimals++) {
        fix16_t read_back = 0;
        fix16_to_str(number, text, decimals);
        if (value_parse_number(text, &read_back) == NUMBER_OK && read_back == number)
            return;
    }
}

static bool parse_switch(const char *text, int32_t *value)
{
    /* In pairs: off, then on. */
    static const char *const words[] = {"0", "1", "no", "yes", "off", "on", "false", "true", NULL};
    bool found = find_word(words, text, value);
    *value %= 2;
    return found;
}

static const char *find_fault(const config_key_t *key, const char *text, int32_t *value)
{
    if (key->kind == CONFIG_SWITCH)
        return parse_switch(text, value) ? NULL : "is neither on nor off";
    if (key->kind == CONFIG_CHOICE)
        return find_word(key->choices, text, value) ? NULL : "is not a known choice";
    if (key->kind == CONFIG_NAMED)
        return key->names->parse(text, value) ? NULL : "is not a known name";

    bool whole = key->kind == CONFIG_WHOLE;
    bool is_time = !whole && key->unit && strcmp(key->unit, "s") == 0;
    number_status_t status = whole     ? parse_whole(text, value)
                             : is_time ? parse_seconds(text, value)
                                       : value_parse_number(text, value);
    if (status == NUMBER_MALFORMED)
        return whole ? "is not a whole number" : "is not a number";
    if (status == NUMBER_AMBIGUOUS)
        return "is ambiguous: drop the comma, or make it a point";
    if (status == NUMBER_TOO_LARGE || *value < key->low || *value > key->high)
        return "is out of range";
    return NULL;
}

bool value_parse(const config_key_t *key, const ini_entry_t *entry, int32_t *value,
                 report_t *report)
{
    const char *fault = find_fault(key, entry->value, value);
    if (!fault)
        return true;

    buffer_t allowed = {0};
    value_describe(key, &allowed);
    report_error(report, entry->file, entry->line, "`%s` %s; %s.%s takes %s", entry->value, fault,
                 entry->section, key->name, allowed.failed ? "another" : (char *)allowed.data);
    buffer_free(&allowed);
    return false;
}

void value_format(const config_key_t *key, int32_t value, char text[CONFIG_TEXT_SIZE])
{
    if (key->kind == CONFIG_NUMBER)
        format_number(value, text);
    else if (key->kind == CONFIG_NAMED)
        key->names->format(value, text);
    else if (key->kind == CONFIG_CHOICE)
        (void)snprintf(text, CONFIG_TEXT_SIZE, "%s", key->choices[value]);
    else
        (void)snprintf(text, CONFIG_TEXT_SIZE, "%d", (int)value);
}

void value_describe(const config_key_t *key, buffer_t *text)
{
    if (key->kind == CONFIG_SWITCH) {
        buffer_printf(text, "1 or 0");
    } else if (key->kind == CONFIG_TEXT) {
        buffer_printf(text, "text");
    } else if (key->kind == CONFIG_NAMED) {
        buffer_printf(text, "%s", key->names->description);
    } else if (key->kind == CONFIG_CHOICE) {
        for (const char *const *choice = key->choices; *choice; choice++)
            buffer_printf(text, "%s%s", *choice, !choice[1] ? "" : choice[2] ? ", " : " or ");
    } else {
        char low[CONFIG_TEXT_SIZE];
        char high[CONFIG_TEXT_SIZE];
        value_format(key, key->low, low);
        value_format(key, key->high, high);
        buffer_printf(text, "%s to %s%s%s", low, high, key->unit ? " " : "",
                      key->unit ? key->unit : "");
    }
}

int value_spelling_distance(const char *a, const char *b)
{
    int row[MAX_SPELLING + 1];
    int length = (int)strnlen(b, MAX_SPELLING);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < MAX_SPELLING && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            bool same = tolower((unsigned char)a[i]) == tolower((unsigned char)b[j - 1]);
            int best = int_min(diagonal + !same, int_min(row[j], row[j - 1]) + 1);
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row[length];
}
