#include "config/materials.h"

#include "base/folder.h"
#include "base/name.h"
#include "base/text.h"
#include "config/claim.h"

#include <stdio.h>
#include <string.h>

static const char *const FOOTSTEPS[] = {"stone", "wood", "metal", "grass", "glaze", NULL};
_Static_assert(COUNT_OF(FOOTSTEPS) == FOOTSTEP_KIND_COUNT + 1, "a name for each footstep");

/* The switches are in the order of the SURFACE_ bits. */
static const config_key_t KEYS[] = {
    {.name = "climb", .kind = CONFIG_SWITCH},
    {.name = "cling", .kind = CONFIG_SWITCH},
    {.name = "ledge", .kind = CONFIG_SWITCH},
    {.name = "run", .kind = CONFIG_SWITCH},
    {.name = "hook", .kind = CONFIG_SWITCH},
    {.name = "bounce", .kind = CONFIG_SWITCH},
    {.name = "kill", .kind = CONFIG_SWITCH},
    {.name = "footstep", .kind = CONFIG_CHOICE, .choices = FOOTSTEPS},
};
static const config_table_t TABLE = {KEYS, COUNT_OF(KEYS)};

typedef struct {
    materials_t *materials;
    report_t *report;
    int bad_section_line;
    claim_t claims[MATERIALS_MAX_RULES][COUNT_OF(KEYS)];
} loading_t;

/* A liquid's name begins with a `*` of its own. */
static size_t fixed_length(const char *pattern)
{
    size_t liquid = pattern[0] == '*' && pattern[1];
    return liquid + strcspn(pattern + liquid, "*");
}

static const char *pattern_fault(const materials_t *materials, const char *pattern)
{
    const char *star = pattern + fixed_length(pattern);
    if (star[0] && star[1])
        return "a `*` may only end a pattern";
    if (strlen(pattern) >= MATERIALS_PATTERN_SIZE)
        return "the pattern is too long";
    return materials->count == MATERIALS_MAX_RULES ? "there are too many patterns" : NULL;
}

/* The index of the entry's rule, which is added if it is new. -1 if it cannot be. */
static int find_rule(loading_t *loading, const ini_entry_t *entry)
{
    materials_t *materials = loading->materials;
    for (int i = 0; i < materials->count; i++)
        if (name_is_same(materials->rules[i].pattern, entry->section))
            return i;

    const char *fault = pattern_fault(materials, entry->section);
    if (fault) {
        if (loading->bad_section_line != entry->section_line)
            report_error(loading->report, entry->file, entry->section_line,
                         "[%s]: %s (up to %d patterns of %d characters, such as [stone*])",
                         entry->section, fault, MATERIALS_MAX_RULES, MATERIALS_PATTERN_SIZE - 1);
        loading->bad_section_line = entry->section_line;
        return -1;
    }
    material_rule_t *rule = &materials->rules[materials->count];
    *rule = (material_rule_t){0};
    (void)snprintf(rule->pattern, sizeof rule->pattern, "%s", entry->section);
    return materials->count++;
}

static void take_entry(void *context, const ini_entry_t *entry)
{
    loading_t *loading = context;
    const config_key_t *key = claim_find_key(&TABLE, entry, "a material", loading->report);
    int32_t value = 0;
    if (!key || !value_parse(key, entry, &value, loading->report))
        return;
    int rule = find_rule(loading, entry);
    if (rule >= 0)
        claim_make(&loading->claims[rule][key - KEYS], entry, value, loading->report);
}

static void apply_claims(const claim_t claims[COUNT_OF(KEYS)], material_t *material)
{
    for (size_t key = 0; key < COUNT_OF(KEYS); key++) {
        if (!claim_stands(&claims[key]))
            continue;
        if (KEYS[key].kind == CONFIG_CHOICE)
            material->footstep = (footstep_t)claims[key].value;
        else
            material->flags = (material->flags & ~(1U << key)) | (uint32_t)claims[key].value << key;
    }
}

bool materials_load_text(materials_t *materials, const char *name, const char *text,
                         report_t *report)
{
    loading_t loading = {.materials = materials, .report = report};
    int errors_before = report->errors;
    ini_file_browse(name, text, take_entry, &loading, report);
    for (int i = 0; i < materials->count; i++)
        apply_claims(loading.claims[i], &materials->rules[i].material);
    return report->errors == errors_before;
}

bool materials_load(materials_t *materials, const char *path, report_t *report)
{
    buffer_t text = {0};
    if (!text_read(path, INI_MAX_FILE_BYTES, &text, report))
        return false;
    bool sound = materials_load_text(materials, path, (const char *)text.data, report);
    buffer_free(&text);
    return sound;
}

/* 0 for no match. A whole name beats a prefix of the same length. */
static size_t match_strength(const char *written, const char *name)
{
    char pattern[NAME_FOLDED_SIZE];
    name_fold(pattern, written);
    size_t length = fixed_length(pattern);
    bool whole = !pattern[length];
    if (strncmp(pattern, name, length) != 0 || (whole && name[length]))
        return 0;
    return 1 + length + whole;
}

material_t materials_find(const materials_t *materials, const char *texture)
{
    char folded[NAME_FOLDED_SIZE];
    name_fold(folded, texture);
    const char *names[] = {folded, path_name(folded)};
    material_t found = {SURFACE_UNLISTED, FOOTSTEP_STONE};
    size_t strongest = 0;
    for (int i = 0; i < materials->count; i++) {
        for (size_t n = 0; n < COUNT_OF(names); n++) {
            size_t strength = match_strength(materials->rules[i].pattern, names[n]);
            if (strength > strongest) {
                strongest = strength;
                found = materials->rules[i].material;
            }
        }
    }
    return found;
}
