/* The editor kit's entities are the compiler's. */
#include "base/file.h"
#include "base/text.h"
#include "compile/compile.h"
#include "compile/entity_classes.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

enum {
    NAME_SIZE = 64,
    MAX_CLASSES = 64,
    SHORTEST_DESCRIPTION = 8,
};

typedef struct {
    char kind[NAME_SIZE], name[NAME_SIZE];
    char keys[CLASS_MAX_KEYS][NAME_SIZE];
    int key_count;
} fgd_class_t;

static fgd_class_t classes[MAX_CLASSES];
static int class_count;

static const fgd_class_t *find(const char *name)
{
    for (int i = 0; i < class_count; i++)
        if (strcmp(classes[i].name, name) == 0)
            return &classes[i];
    return NULL;
}

/* The description is the line's last quoted text, and a sentence. */
static void check_described(const char *line)
{
    const char *end = strrchr(line, '"');
    if (!end || end - line < SHORTEST_DESCRIPTION || end[-1] != '.')
        fail_msg("there is no description in: %s", line);
}

static void read_class(const char *line)
{
    char base[NAME_SIZE];
    const char *inherits = strstr(line, "base(");
    assert_true(class_count < MAX_CLASSES);
    fgd_class_t entry = {0};
    if (inherits && sscanf(inherits, "base(%63[^)]", base) == 1 && find(base))
        entry = *find(base);
    assert_int_equal(sscanf(line, "@%63s", entry.kind), 1);
    assert_int_equal(sscanf(strchr(line, '='), "= %63s", entry.name), 1);
    if (strcmp(entry.kind, "BaseClass") != 0)
        check_described(line);
    classes[class_count++] = entry;
}

static int read_fgd(void **state)
{
    (void)state;
    buffer_t text = {0};
    assert_true(text_read("tools/editor/Handhold/Handhold.fgd", MEBIBYTE, &text, &(report_t){0}));
    for (char *line = strtok((char *)text.data, "\n"); line; line = strtok(NULL, "\n")) {
        if (line[0] == '@') {
            read_class(line);
        } else if (line[0] == ' ' && class_count > 0) {
            fgd_class_t *entry = &classes[class_count - 1];
            assert_true(entry->key_count < CLASS_MAX_KEYS);
            assert_int_equal(sscanf(line, " %63[^(]", entry->keys[entry->key_count++]), 1);
            check_described(line);
        }
    }
    buffer_free(&text);
    return 0;
}

static bool has_key(const fgd_class_t *entry, const char *key)
{
    for (int i = 0; i < entry->key_count; i++)
        if (strcmp(entry->keys[i], key) == 0)
            return true;
    return false;
}

static void test_each_class_of_the_compiler_is_in_the_kit_with_the_same_keys(void **state)
{
    (void)state;
    for (const entity_class_t *entry = entity_classes; entry < entity_classes + entity_class_count;
         entry++) {
        const fgd_class_t *listed = find(entry->name);
        if (!listed != entry->borrowed)
            fail_msg("%s should%s be in the .fgd", entry->name, entry->borrowed ? " not" : "");
        if (!listed)
            continue;
        bool is_point =
            entry->role == CLASS_POINT || entry->role == CLASS_LIGHT || entry->role == CLASS_PLACE;
        assert_string_equal(listed->kind, is_point ? "PointClass" : "SolidClass");
        int count = 0;
        for (; count < CLASS_MAX_KEYS && entry->keys[count]; count++)
            if (!has_key(listed, entry->keys[count]))
                fail_msg("the .fgd's %s lacks the key %s", entry->name, entry->keys[count]);
        assert_int_equal(listed->key_count, count);
    }
}

static void test_the_kit_has_no_class_that_the_compiler_lacks(void **state)
{
    (void)state;
    assert_true(class_count > 0);
    for (int i = 0; i < class_count; i++)
        if (strcmp(classes[i].kind, "BaseClass") != 0 && !entity_class_find(classes[i].name))
            fail_msg("the compiler does not know %s", classes[i].name);
}

static buffer_t compile_starter(const char *config, const char *format, const char *file)
{
    char entry[FILE_MAX_PATH], path[FILE_MAX_PATH];
    buffer_t level = {0};
    report_t report = {0};
    assert_true(file_path(entry, "\"format\": \"%s\", \"initialmap\": \"%s\"", format, file));
    assert_non_null(strstr(config, entry));
    assert_true(file_path(path, "tools/editor/Handhold/%s", file));
    assert_true(compile_file(path, &(compile_options_t){.fast = true}, &level, &report));
    assert_int_equal(report.warnings, 0);
    return level;
}

static void test_each_format_has_a_starter_and_both_are_one_level(void **state)
{
    (void)state;
    buffer_t text = {0};
    assert_true(
        text_read("tools/editor/Handhold/GameConfig.cfg", UINT16_MAX, &text, &(report_t){0}));
    buffer_t standard = compile_starter((char *)text.data, "Standard", "starter.map");
    buffer_t valve = compile_starter((char *)text.data, "Valve", "starter-valve.map");
    assert_int_equal(standard.size, valve.size);
    assert_memory_equal(standard.data, valve.data, valve.size);
    buffer_free(&standard);
    buffer_free(&valve);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_class_of_the_compiler_is_in_the_kit_with_the_same_keys),
        cmocka_unit_test(test_the_kit_has_no_class_that_the_compiler_lacks),
        cmocka_unit_test(test_each_format_has_a_starter_and_both_are_one_level),
    };
    return cmocka_run_group_tests(tests, read_fgd, NULL);
}
