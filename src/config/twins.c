#include "config/twins.h"

#include "base/file.h"
#include "base/text.h"
#include "config/claim.h"

#include <string.h>

typedef enum {
    FORM_WORD,
    FORM_PAIR,
    FORM_SET,
    FORM_NUMBER,
    FORM_TWO_NUMBERS,
} form_t;

/* `initial` holds the key's form. */
#define KEY(label, field, form)                                               \
    {                                                                         \
        .name = (label), .offset = offsetof(twin_t, field), .initial = (form) \
    }
static const config_key_t KEYS[] = {
    KEY("class", class, FORM_WORD),   KEY("texture", texture, FORM_WORD),
    KEY("travel", travel, FORM_WORD), KEY("when", when, FORM_PAIR),
    KEY("unless", unless, FORM_PAIR), KEY("set", sets, FORM_SET),
    KEY("raise", raise, FORM_NUMBER), KEY("turn", turn, FORM_NUMBER),
    KEY("wait", wait, FORM_NUMBER),   KEY("box", box, FORM_TWO_NUMBERS),
};
static const config_table_t TABLE = {KEYS, COUNT_OF(KEYS)};

typedef struct {
    buffer_t *twins;
    report_t *report;
} loading_t;

/* The first word, and the rest. */
static bool split(const char *text, twin_pair_t *pair)
{
    const int length = (int)strcspn(text, " ");
    const char *rest = text + length + strspn(text + length, " ");
    return snprintf(pair->key, TWIN_WORD_SIZE, "%.*s", length, text) < TWIN_WORD_SIZE &&
           snprintf(pair->value, TWIN_WORD_SIZE, "%s", rest) < TWIN_WORD_SIZE;
}

static bool read_value(twin_t *twin, const config_key_t *key, const char *text)
{
    void *field = (char *)twin + key->offset;
    twin_pair_t pair = {0};
    const bool is_one = key->initial == FORM_WORD || key->initial == FORM_NUMBER;
    if (!split(text, &pair) || is_one != !pair.value[0])
        return false;
    if (key->initial == FORM_NUMBER || key->initial == FORM_TWO_NUMBERS)
        return value_parse_number(pair.key, field) == NUMBER_OK &&
               (is_one || value_parse_number(pair.value, (fix16_t *)field + 1) == NUMBER_OK);
    text_lower_case(pair.key);
    if (key->initial != FORM_SET)
        memcpy(field, &pair, is_one ? sizeof pair.key : sizeof pair);
    else if (twin->set_count < TWIN_MAX_SETS)
        twin->sets[twin->set_count++] = pair;
    else
        return false;
    return true;
}

static twin_t *twin_of(buffer_t *twins, const ini_entry_t *entry)
{
    const size_t count = BUFFER_COUNT(*twins, twin_t);
    if (count > 0 && BUFFER_ITEMS(*twins, twin_t)[count - 1].line == entry->section_line)
        return &BUFFER_ITEMS(*twins, twin_t)[count - 1];
    twin_t *twin = (void *)buffer_grow(twins, sizeof *twin);
    if (twin) {
        twin->line = entry->section_line;
        (void)snprintf(twin->foreign, TWIN_WORD_SIZE, "%.*s", (int)strcspn(entry->section, " "),
                       entry->section);
    }
    return twin;
}

static void take_entry(void *context, const ini_entry_t *entry)
{
    static const char *const forms[] = {"one word", "a key and a value",
                                        "a key and a value, at most 8 times", "a number",
                                        "two numbers"};
    const loading_t *loading = context;
    const config_key_t *key = claim_find_key(&TABLE, entry, "a twin", loading->report);
    twin_t *twin = twin_of(loading->twins, entry);
    if (key && twin && !read_value(twin, key, entry->value))
        report_error(loading->report, entry->file, entry->line, "`%s` takes %s, and not `%s`",
                     key->name, forms[key->initial], entry->value);
}

bool twins_load(buffer_t *twins, const char *path, report_t *report)
{
    const int errors_before = report->errors;
    buffer_t text = {0};
    if (file_exists(path) && text_read(path, INI_MAX_FILE_BYTES, &text, report))
        ini_file_browse(path, (const char *)text.data, take_entry, &(loading_t){twins, report},
                        report);
    buffer_free(&text);
    for (size_t i = 0; i < BUFFER_COUNT(*twins, twin_t); i++)
        if (!BUFFER_ITEMS(*twins, twin_t)[i].class[0])
            report_error(report, path, BUFFER_ITEMS(*twins, twin_t)[i].line,
                         "this section needs a `class`");
    if (twins->failed)
        report_error(report, path, 0, "there is not enough memory to read it");
    return report->errors == errors_before;
}
