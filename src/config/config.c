#include "config/config.h"

#include "base/arena.h"
#include "base/name.h"
#include "base/text.h"
#include "config/value.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    NUDGES_ACROSS_RANGE = 40, /* at least */
};

static const char SET_OPTION[] = "--set";

/* What one file has said of one key. It is applied at the end, if nothing has contradicted it. */
typedef struct {
    int line; /* 0 if the file does not set it */
    bool disputed;
    char text[CONFIG_TEXT_SIZE]; /* in its plainest form */
    int32_t value;
} statement_t;

typedef struct {
    const config_table_t *table;
    report_t *report;
    statement_t *statements;
    int unknown_section_line;
} loading_t;

static char *text_field(const config_key_t *key, void *values)
{
    return (char *)values + key->offset;
}

int32_t config_get(const config_key_t *key, const void *values)
{
    int32_t value = 0;
    memcpy(&value, (const char *)values + key->offset, sizeof value);
    return value;
}

void config_put(const config_key_t *key, void *values, int32_t value)
{
    memcpy((char *)values + key->offset, &value, sizeof value);
}

static size_t field_size(const config_key_t *key)
{
    return key->kind == CONFIG_TEXT ? CONFIG_TEXT_SIZE : sizeof(int32_t);
}

void config_copy(const config_key_t *key, void *to, const void *from)
{
    memcpy((char *)to + key->offset, (const char *)from + key->offset, field_size(key));
}

bool config_differs(const config_key_t *key, const void *values, const void *others)
{
    return memcmp((const char *)values + key->offset, (const char *)others + key->offset,
                  field_size(key)) != 0;
}

static void put_text(const config_key_t *key, void *values, const char *text)
{
    memset(text_field(key, values), 0, CONFIG_TEXT_SIZE);
    (void)snprintf(text_field(key, values), CONFIG_TEXT_SIZE, "%s", text ? text : "");
}

void config_defaults(const config_table_t *table, void *values)
{
    for (const config_key_t *key = table->keys; key < table->keys + table->count; key++) {
        if (key->kind == CONFIG_TEXT)
            put_text(key, values, key->initial_text);
        else
            config_put(key, values, key->initial);
    }
}

const config_key_t *config_find(const config_table_t *table, const char *section, const char *name)
{
    for (const config_key_t *key = table->keys; key < table->keys + table->count; key++)
        if (strcasecmp(key->section, section) == 0 && strcasecmp(key->name, name) == 0)
            return key;
    return NULL;
}

static void report_unknown(loading_t *loading, const ini_entry_t *entry)
{
    if (loading->unknown_section_line == entry->section_line)
        return;
    const config_table_t *table = loading->table;
    const config_key_t *nearest = table->keys;
    int least = INT32_MAX;
    bool section_known = false;
    for (const config_key_t *key = table->keys; key < table->keys + table->count; key++) {
        int section_distance = value_spelling_distance(entry->section, key->section);
        int distance = section_distance + value_spelling_distance(entry->key, key->name);
        section_known |= section_distance == 0;
        if (distance < least) {
            least = distance;
            nearest = key;
        }
    }

    if (section_known)
        report_error(loading->report, entry->file, entry->line,
                     "there is no key `%s` in [%s]; the nearest is %s.%s", entry->key,
                     entry->section, nearest->section, nearest->name);
    else
        report_error(loading->report, entry->file, entry->section_line,
                     "there is no section [%s]; the nearest is [%s]", entry->section,
                     nearest->section);
    if (!section_known)
        loading->unknown_section_line = entry->section_line;
}

static bool read_statement(const config_key_t *key, const ini_entry_t *entry,
                           statement_t *statement, report_t *report)
{
    *statement = (statement_t){.line = entry->line};
    if (key->kind != CONFIG_TEXT) {
        if (!value_parse(key, entry, &statement->value, report))
            return false;
        value_format(key, statement->value, statement->text);
    } else if (snprintf(statement->text, CONFIG_TEXT_SIZE, "%s", entry->value) >=
               CONFIG_TEXT_SIZE) {
        return report_error(report, entry->file, entry->line, "%s.%s is longer than %d bytes",
                            key->section, key->name, CONFIG_TEXT_SIZE - 1);
    } else if (entry->may_be_cut) {
        report_warning(
            report, entry->file, entry->line,
            "%s.%s is `%s`, since `#` and `;` start a comment; for more, put it in quotes",
            key->section, key->name, entry->value);
    } else if (!name_is_utf8(entry->value)) {
        report_warning(report, entry->file, entry->line,
                       "%s.%s has letters that cannot be read; save the file as UTF-8",
                       key->section, key->name);
    }
    return true;
}

static void apply_statement(const config_key_t *key, const statement_t *statement, void *values)
{
    if (key->kind == CONFIG_TEXT)
        put_text(key, values, statement->text);
    else
        config_put(key, values, statement->value);
}

static void take_entry(void *context, const ini_entry_t *entry)
{
    loading_t *loading = context;
    const config_key_t *key = config_find(loading->table, entry->section, entry->key);
    if (!key) {
        report_unknown(loading, entry);
        return;
    }

    statement_t statement;
    statement_t *earlier = &loading->statements[key - loading->table->keys];
    if (!read_statement(key, entry, &statement, loading->report))
        return;
    if (!earlier->line) {
        *earlier = statement;
    } else if (strcmp(earlier->text, statement.text) != 0) {
        earlier->disputed = true;
        report_error(loading->report, entry->file, entry->line,
                     "%s.%s is %s here and %s on line %d; remove one", key->section, key->name,
                     statement.text, earlier->text, earlier->line);
    }
}

bool config_load_text(const config_table_t *table, void *values, const char *name, const char *text,
                      report_t *report)
{
    arena_t memory = {0};
    loading_t loading = {table, report, ARENA_NEW(&memory, statement_t, table->count), 0};
    if (!loading.statements)
        return report_error(report, name, 0, "there is not enough memory to read it");

    int errors_before = report->errors;
    ini_file_browse(name, text, take_entry, &loading, report);
    for (size_t i = 0; i < table->count; i++)
        if (loading.statements[i].line && !loading.statements[i].disputed)
            apply_statement(&table->keys[i], &loading.statements[i], values);
    arena_free(&memory);
    return report->errors == errors_before;
}

bool config_load(const config_table_t *table, void *values, const char *path, report_t *report)
{
    buffer_t text = {0};
    if (!text_read(path, INI_MAX_FILE_BYTES, &text, report))
        return false;
    bool sound = config_load_text(table, values, path, (const char *)text.data, report);
    buffer_free(&text);
    return sound;
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && strchr(" \t", text[length - 1]); length--)
        text[length - 1] = 0;
    return text;
}

bool config_set(const config_table_t *table, void *values, const char *assignment, report_t *report)
{
    char copy[INI_MAX_LINE_LENGTH];
    bool fits = snprintf(copy, sizeof copy, "%s", assignment) < (int)sizeof copy;
    char *dot = strchr(copy, '.');
    char *equals = strchr(copy, '=');
    if (!fits || !dot || !equals || dot > equals)
        return report_error(report, SET_OPTION, 0, "`%s` is not of the form section.key=value",
                            assignment);
    *dot = *equals = 0;

    ini_entry_t entry = {SET_OPTION, 0, 0, trim(copy), trim(dot + 1), trim(equals + 1), false};
    const config_key_t *key = config_find(table, entry.section, entry.key);
    if (!key) {
        report_unknown(&(loading_t){table, report, NULL, -1}, &entry);
        return false;
    }
    statement_t statement;
    if (!read_statement(key, &entry, &statement, report))
        return false;
    apply_statement(key, &statement, values);
    return true;
}

void config_format(const config_key_t *key, const void *values, char text[CONFIG_TEXT_SIZE])
{
    if (key->kind == CONFIG_TEXT)
        memcpy(text, (const char *)values + key->offset, CONFIG_TEXT_SIZE);
    else
        value_format(key, config_get(key, values), text);
}

static void print_entry(const config_key_t *key, const char *value, buffer_t *text)
{
    if (key->kind != CONFIG_TEXT) {
        buffer_printf(text, "%s = %s\n", key->name, value);
        return;
    }
    buffer_printf(text, "%s = \"", key->name);
    for (; *value; value++) {
        if (*value == '"')
            buffer_put_u8(text, '"'); /* minIni reads two as one */
        buffer_put_u8(text, (unsigned char)*value < ' ' ? ' ' : (uint8_t)*value);
    }
    buffer_printf(text, "\"\n");
}

/* With a `base`, only what differs from it, and no help. */
static void print_keys(const config_table_t *table, const void *values, const void *base,
                       buffer_t *text)
{
    const char *section = NULL;
    for (const config_key_t *key = table->keys; key < table->keys + table->count; key++) {
        char value[CONFIG_TEXT_SIZE];
        char base_value[CONFIG_TEXT_SIZE];
        config_format(key, values, value);
        config_format(key, base ? base : values, base_value);
        if (base && strcmp(value, base_value) == 0)
            continue;

        if (!section || strcmp(section, key->section) != 0)
            buffer_printf(text, "%s[%s]\n", section ? "\n" : "", key->section);
        section = key->section;
        if (!base) {
            buffer_printf(text, "; %s (", key->help ? key->help : key->name);
            value_describe(key, text);
            buffer_printf(text, ")\n");
        }
        print_entry(key, value, text);
    }
}

void config_print(const config_table_t *table, const void *values, buffer_t *text)
{
    print_keys(table, values, NULL, text);
}

void config_print_changes(const config_table_t *table, const void *values, const void *base,
                          buffer_t *text)
{
    print_keys(table, values, base, text);
}

/* The largest power of ten that takes NUDGES_ACROSS_RANGE steps to cross `range`, or 1. */
static int64_t round_step(int64_t range)
{
    int64_t step = 1;
    while (step * DECIMAL * NUDGES_ACROSS_RANGE <= range)
        step *= DECIMAL;
    return step;
}

static int64_t divide_rounding(int64_t a, int64_t b)
{
    return (a + (a < 0 ? -b : b) / 2) / b;
}

void config_nudge(const config_key_t *key, void *values, int steps)
{
    if (key->kind == CONFIG_TEXT || key->kind == CONFIG_NAMED)
        return;
    int64_t value = config_get(key, values);
    if (key->kind == CONFIG_SWITCH || key->kind == CONFIG_CHOICE) {
        int count = 1;
        while (key->kind == CONFIG_SWITCH ? count < 2 : key->choices[count] != NULL)
            count++;
        config_put(key, values, (int32_t)(((value + steps) % count + count) % count));
        return;
    }

    /* Numbers step in thousandths, so that they stay round in decimal. */
    int64_t parts = key->kind == CONFIG_NUMBER ? DECIMAL * DECIMAL * DECIMAL : 1;
    int64_t one = key->kind == CONFIG_NUMBER ? FIX_ONE : 1;
    int64_t step = round_step(divide_rounding(((int64_t)key->high - key->low) * parts, one));
    value = divide_rounding((divide_rounding(value * parts, one) + step * steps) * one, parts);
    value = value < key->low ? key->low : value;
    config_put(key, values, (int32_t)(value > key->high ? key->high : value));
}
